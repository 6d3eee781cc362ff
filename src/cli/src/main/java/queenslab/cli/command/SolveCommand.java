package queenslab.cli.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.option.ModelOption;
import queenslab.cli.option.ObjectiveOptions;
import queenslab.cli.option.PuzzleOptions;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.text.Text;
import queenslab.tools.solve.Solving;

/** {@code queens solve}. */
@Command(
    name = "solve",
    description = "Print one board, a best one, or all of them.",
    footer = {
      "  queens solve 8",
      "  queens solve 4 --all --format leetcode",
      "  queens solve 8 --queen b4 --queen d5 --all",
      "  queens solve 8 --all --unique --format svg > boards.svg",
      "  queens solve 1000000 --format columns",
      "  queens solve 50 --minimize distance --time-limit 1m"
    })
public final class SolveCommand implements Subcommand {
  private static final int LARGEST_GRID_BY_DEFAULT = 200;
  private static final int MOST_PICTURED = 1000;

  @Mixin private PuzzleOptions.WithSize puzzleOptions = new PuzzleOptions.WithSize();

  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--all", description = "Print every board.")
  private boolean all;

  @Option(
      names = "--limit",
      paramLabel = "K",
      converter = Values.Positive.class,
      description = "Print at most K boards.")
  private @Nullable Long limit;

  @Option(names = "--unique", description = "Leave out rotations and reflections.")
  private boolean unique;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}. Default: grid, or columns above n = 200.")
  private @Nullable BoardFormat format;

  @Mixin private ObjectiveOptions objectives = new ObjectiveOptions();

  @Mixin private LimitOptions limits = new LimitOptions();

  @Override
  public int run(Terminal terminal) {
    if (all && limit != null) {
      throw new BadInputException("give either --all or --limit, not both");
    }
    long wanted = all ? Long.MAX_VALUE : limit == null ? 1 : limit;
    Objective objective = objectives.objective();
    Puzzle puzzle = puzzleOptions.puzzle(ObjectiveOptions.size(objective), terminal);
    BoardFormat chosen = formatFor(puzzle);
    BoardPrinter printer = new BoardPrinter(terminal, chosen, puzzle);
    Task task = new Task(puzzle, wanted == 1 ? Goal.FIRST : Goal.BOARDS, unique, objective);
    Solving solving = new Solving(task, printer);
    terminal.ifStuck(
        () -> {
          solving.best().ifPresent(printer);
          printer.finish(false);
          terminal.note(LimitOptions.after(StopReason.CANCELLED, printer.printed(), "board"));
        });
    long most = chosen == BoardFormat.SVG ? Math.min(wanted, MOST_PICTURED) : wanted;
    Limits allowed = limits.limits(terminal).withBoards(most);
    Solving.Result result =
        model
            .contender(task)
            .map(named -> solving.run(named, allowed))
            .orElseGet(() -> solving.runByDefault(allowed));
    solving.best().ifPresent(printer);
    Outcome outcome = result.outcome();
    printer.finish(outcome.isComplete() && result.finding().isEmpty());
    if (result.finding().isPresent()) {
      terminal.note(result.finding().get().text());
      return Exit.WRONG;
    }
    if (objective != null && outcome.found() > 0) {
      terminal.note(value(objective, outcome));
      return outcome.isComplete() ? Exit.DONE : Exit.INCONCLUSIVE;
    }
    if (outcome.isComplete() || outcome.found() == wanted) {
      if (outcome.found() == 0 && OpenSquares.reduced(puzzle).contradiction().isEmpty()) {
        terminal.note("No solution.");
      }
      return Exit.DONE;
    }
    String doubt =
        outcome.found() > 0 ? " There may be more." : " That does not show that there is none.";
    terminal.note(
        outcome.reason() == StopReason.BOARD_LIMIT
            ? "A picture holds at most " + Text.number(most) + " boards, and there may be more."
            : LimitOptions.after(outcome.reason(), outcome.found(), "board") + doubt);
    return Exit.INCONCLUSIVE;
  }

  private BoardFormat formatFor(Puzzle puzzle) {
    BoardFormat usual =
        puzzle.size() <= LARGEST_GRID_BY_DEFAULT ? BoardFormat.GRID : BoardFormat.COLUMNS;
    BoardFormat chosen = format != null ? format : usual;
    if (puzzle.size() > chosen.largestSize) {
      throw new BadInputException(
          "--format %s takes n up to %s. Use --format columns."
              .formatted(chosen, Text.number(chosen.largestSize)));
    }
    return chosen;
  }

  private static String value(Objective objective, Outcome outcome) {
    return "Value %s (%s), %s, %s."
        .formatted(
            outcome.best().orElseThrow(),
            objective,
            outcome.bound().isPresent() ? "bound " + outcome.bound().getAsLong() : "no bound",
            outcome.isComplete()
                ? "proved best"
                : "not proved best. " + LimitOptions.why(outcome.reason()));
  }
}
