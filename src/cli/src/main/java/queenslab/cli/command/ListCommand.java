package queenslab.cli.command;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.EngineNames;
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
import queenslab.core.internal.engine.Word;
import queenslab.core.internal.text.Text;

/** {@code queens list}. */
@Command(
    name = "list",
    description = "List the engines, or one engine's words and limits.",
    footer = {"  queens list", "  queens list choco"})
public final class ListCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "ENGINE",
      completionCandidates = EngineNames.class,
      description = "The engine whose words to explain.")
  private @Nullable String name;

  @Override
  public int run(Terminal terminal) {
    terminal.print(name == null ? engines() : describe(Contenders.engine(name)));
    return Exit.DONE;
  }

  private static String engines() {
    return Contenders.engines().stream()
            .map(one -> line(one.name(), one.summary()))
            .collect(joining())
        + "\n`queens list ENGINE` gives an engine's words and limits.\n";
  }

  private static String describe(Engine engine) {
    Settings defaults = Contenders.parse(engine.name()).settings();
    String library = engine.library().orElse("hand-written");
    StringBuilder text = new StringBuilder(engine.name() + ": " + engine.summary() + "\n");
    text.append(line("status", library + ", " + availability(engine, defaults)));
    text.append(line("largest n", limits(engine, defaults)));
    engine.axes().forEach(axis -> text.append(words(axis.name(), List.of(axis), engine, false)));
    text.append(words("used by tuned", engine.axes(), engine, true));
    return text
        + "\n"
        + "Words follow the engine's name after colons, and commas make a sweep. * marks a"
        + " default.\n";
  }

  private static String words(
      String heading, List<Axis> axes, Engine engine, boolean servingTuned) {
    StringBuilder lines = new StringBuilder();
    for (Axis axis : axes) {
      for (String spelling :
          axis instanceof Axis.Numeric number ? List.of(number.word()) : axis.spellings()) {
        Word word = Word.of(engine, spelling);
        lines.append(
            word.servesTuned() == servingTuned ? line(axis, spelling, word.meaning()) : "");
      }
    }
    return lines.isEmpty() ? "" : "\n" + heading + "\n" + lines;
  }

  private static String line(Axis axis, String spelling, String meaning) {
    if (axis instanceof Axis.Numeric number) {
      String value = number.always() ? "=K" : "[=K]";
      return line(spelling + value, meaning + " (K = " + number.usual() + ")");
    }
    return line(spelling + (axis.fallback().equals(Optional.of(spelling)) ? "*" : ""), meaning);
  }

  private static String line(String label, String text) {
    return String.format(Locale.ROOT, "  %-17s%s\n", label, text);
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
