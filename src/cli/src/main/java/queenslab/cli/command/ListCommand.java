package queenslab.cli.command;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/** {@code queens list}. */
@Command(
    name = "list",
    description = "List the engines, their words and their limits.",
    footer = "  queens list")
public final class ListCommand implements Callable<Integer> {
  private final Terminal terminal;

  public ListCommand(Terminal terminal) {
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
      engine.wordsByAxis().forEach((axis, words) -> line(axis, marked(engine, defaults, words)));
      line("largest n", limits(engine, defaults));
    }
    return Exit.DONE;
  }

  private void line(String label, String text) {
    terminal.print(String.format(Locale.ROOT, "  %-16s%s\n", label, text));
  }

  /** Stars the default word, or gives the default number. */
  private static String marked(Engine engine, Settings defaults, List<String> words) {
    for (Axis axis : engine.axes()) {
      if (axis instanceof Axis.Numeric number && axis.spellings().equals(words)) {
        return String.join(" ", words) + " (default " + number.usual() + ")";
      }
    }
    return words.stream()
        .map(word -> word + (defaults.hasAny(word) ? "*" : ""))
        .collect(joining(" "));
  }

  private static String availability(Engine engine, Settings defaults) {
    try {
      engine.load(defaults);
    } catch (UnavailableException e) {
      return "unavailable: " + e.getMessage();
    }
    List<String> running =
        plan(engine, defaults, Goal.COUNT).map(SearchPlan::settings).orElse(defaults).words();
    return running.equals(defaults.words())
        ? "available"
        : "available, but on this machine it runs as " + String.join(":", running);
  }

  private static String limits(Engine engine, Settings defaults) {
    Capacity usual = plan(engine, defaults, Goal.FIRST).orElseThrow().capacity();
    StringJoiner text = new StringJoiner("; ");
    text.add(
        Text.number(usual.freeRows())
            + (usual.rows() > usual.freeRows()
                ? " (" + Text.number(usual.rows()) + " if the other rows have placed queens)"
                : ""));
    Map<Integer, List<String>> exceptions = new TreeMap<>();
    for (Axis axis : engine.axes()) {
      for (String word : axis instanceof Axis.Choice ? axis.spellings() : List.<String>of()) {
        plan(engine, defaults.with(word), Goal.FIRST)
            .map(plan -> plan.capacity().freeRows())
            .filter(rows -> rows != usual.freeRows())
            .ifPresent(
                rows -> exceptions.computeIfAbsent(rows, key -> new ArrayList<>()).add(word));
      }
    }
    exceptions.forEach(
        (rows, words) -> text.add(Text.number(rows) + " with " + Text.list(words, "or")));
    plan(engine, defaults, Goal.COUNT)
        .map(plan -> plan.capacity().freeRows())
        .filter(rows -> rows != usual.freeRows())
        .ifPresent(rows -> text.add(rows + " to count the empty board"));
    return text.toString();
  }

  private static Optional<SearchPlan> plan(Engine engine, Settings settings, Goal goal) {
    try {
      return Optional.of(engine.plan(settings, Task.of(Puzzle.of(16), goal)));
    } catch (UnsupportedException refused) {
      return Optional.empty();
    }
  }
}
