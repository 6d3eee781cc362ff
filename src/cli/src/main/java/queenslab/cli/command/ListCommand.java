package queenslab.cli.command;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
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
public final class ListCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "ENGINE",
      completionCandidates = EngineNames.class,
      description = "The engine whose words to explain.")
  private @Nullable String name;

  public ListCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (name == null) {
      Contenders.engines().forEach(engine -> line(engine.name(), engine.summary()));
      terminal.print("\n`queens list ENGINE` gives an engine's words and limits.\n");
      return Exit.DONE;
    }
    Engine engine = Contenders.engine(name);
    Settings defaults = Contenders.parse(name).settings();
    terminal.print(name + ": " + engine.summary() + "\n");
    line("status", engine.library().orElse("hand-written") + ", " + availability(engine, defaults));
    line("largest n", limits(engine, defaults));
    engine.axes().forEach(axis -> words(axis.name(), List.of(axis), engine, false));
    words("used by tuned", engine.axes(), engine, true);
    terminal.print(
        "\n"
            + "Words follow the engine's name after colons, and commas make a sweep. * marks a"
            + " default.\n");
    return Exit.DONE;
  }

  private void words(String heading, List<Axis> axes, Engine engine, boolean servingTuned) {
    String pending = "\n" + heading + "\n";
    for (Axis axis : axes) {
      for (String spelling :
          axis instanceof Axis.Numeric number ? List.of(number.word()) : axis.spellings()) {
        Word word = Word.of(engine, spelling);
        if (word.servesTuned() == servingTuned) {
          terminal.print(pending);
          pending = "";
          if (axis instanceof Axis.Numeric number) {
            line(
                spelling + (number.always() ? "=K" : "[=K]"),
                word.meaning() + " (K = " + number.usual() + ")");
          } else {
            line(
                spelling + (axis.fallback().equals(Optional.of(spelling)) ? "*" : ""),
                word.meaning());
          }
        }
      }
    }
  }

  private void line(String label, String text) {
    terminal.print(String.format(Locale.ROOT, "  %-17s%s\n", label, text));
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
