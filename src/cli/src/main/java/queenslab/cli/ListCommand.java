package queenslab.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.text.Text;

@Command(
    name = "list",
    description = "List the engines, their words and their limits.",
    footer = "  queens list")
final class ListCommand implements Callable<Integer> {
  private final Terminal terminal;

  ListCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.print(
        "A contender is engine[:word]..., and commas make a sweep. * marks a default.\n");
    for (Engine engine : Contenders.engines()) {
      Settings defaults = Contenders.parse(engine.name()).settings();
      terminal.print("\n" + engine.name() + ": " + engine.summary() + "\n");
      line(
          "status",
          engine.library().orElse("hand-written") + ", " + availability(engine, defaults));
      for (Axis axis : engine.axes()) {
        line(
            axis.name(),
            axis.isNumber()
                ? axis.spellings().get(0) + " (default " + defaults.number(axis) + ")"
                : axis.words().stream()
                    .map(word -> word + (defaults.has(word) ? "*" : ""))
                    .collect(joining(" ")));
      }
      line("largest n", limits(engine, defaults));
    }
    return Exit.DONE;
  }

  private void line(String label, String text) {
    terminal.print(String.format(Locale.ROOT, "  %-16s%s\n", label, text));
  }

  private static String availability(Engine engine, Settings defaults) {
    try {
      engine.load(defaults);
      boolean fallsBack =
          defaults.has("simd")
              && !engine.resolve(defaults, Goal.COUNT, OpenSquares.of(Puzzle.of(16))).has("simd");
      return fallsBack ? "available, but simd is not, so scalar runs" : "available";
    } catch (UnavailableException e) {
      return "unavailable: " + e.getMessage();
    }
  }

  private static String limits(Engine engine, Settings defaults) {
    Capacity usual = engine.capacity(defaults, Goal.FIRST, true);
    StringJoiner text = new StringJoiner("; ");
    text.add(
        Text.number(usual.freeRows())
            + (usual.rows() > usual.freeRows()
                ? " (" + Text.number(usual.rows()) + " if the other rows have placed queens)"
                : ""));
    Map<Integer, List<String>> exceptions = new TreeMap<>();
    for (String word : engine.axes().stream().flatMap(axis -> axis.words().stream()).toList()) {
      exceptions
          .computeIfAbsent(
              engine.capacity(defaults.with(word), Goal.FIRST, true).freeRows(),
              key -> new ArrayList<>())
          .add(word);
    }
    exceptions.remove(usual.freeRows());
    exceptions.forEach((rows, words) -> text.add(rows + " with " + Text.list(words, "or")));
    int counted = engine.capacity(defaults, Goal.COUNT, true).freeRows();
    return counted == usual.freeRows()
        ? text.toString()
        : text + "; " + counted + " to count the empty board";
  }
}
