import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import queenslab.core.*;

/**
 * Uses all of queenslab.core as release 072d52f has it. UsesCore.txt is what that release gives.
 */
public class UsesCore {
  public static String report() {
    List<Object> out = new ArrayList<>();
    Square square = new Square(4, 1);
    Puzzle nauck = Puzzle.of(8).withQueens(square, new Square(3, 3)).withBlocked(new Square(0, 0));
    out.add(List.of(square.row(), square.column(), square.compareTo(new Square(4, 2)), square));
    out.add(
        List.of(
            nauck.size(),
            nauck.queens(),
            nauck.blocked(),
            nauck.hasGivens(),
            nauck.isBlocked(0, 0)));
    out.add(new Puzzle(Puzzle.LARGEST_SIZE, List.of(), List.of()));

    Board board = Board.of(0, 1, 2, 3);
    out.add(
        List.of(
            board.size(),
            board.column(2),
            Arrays.toString(board.toArray()),
            board.compareTo(board),
            board));
    Violation violation = Verifier.check(Puzzle.of(4), board).orElseThrow();
    out.add(
        violation.equals(
            new Violation(violation.rule(), violation.squares(), violation.message())));
    out.add(violation);
    out.add(
        List.of(
            List.of(Violation.Rule.values()),
            List.of(Goal.values()),
            List.of(StopReason.values())));

    Limits limits =
        Limits.NONE
            .withTime(Duration.ofMinutes(1))
            .withBoards(5)
            .withFailures(99)
            .withCancellation(() -> false);
    out.add(List.of(limits.time(), limits.boards(), limits.failures(), limits.isCancelled()));
    for (String name : List.of("backtrack", "choco:bc", "cpsat:lean", "ortools-cp")) {
      Contender contender = Contender.parse(name);
      for (Goal goal : Goal.values()) {
        Task task = new Task(nauck, goal, false);
        Outcome outcome = contender.run(task, limits, out::add);
        out.add(
            List.of(
                contender.name(),
                contender.expandedName(),
                task.goal(),
                task.unique(),
                task.puzzle().size()));
        out.add(
            List.of(
                outcome.reason(),
                outcome.found(),
                outcome.count(),
                outcome.isComplete(),
                outcome.counters()));
      }
    }

    Contender own =
        new Contender() {
          public String name() {
            return "own";
          }

          public String expandedName() {
            return name();
          }

          public Outcome run(Task task, Limits allowed, Consumer<Board> consumer) {
            return new Outcome(
                StopReason.GAVE_UP, 0, Map.of(), Duration.ZERO, Duration.ofSeconds(1));
          }
        };
    Outcome outcome = own.run(Task.of(nauck, Goal.COUNT));
    out.add(List.of(outcome.count(), outcome.build(), outcome.search()));
    try {
      Contender.parse("nothing");
    } catch (BadInputException e) {
      out.add(new BadInputException("refused").getMessage());
    }
    return String.join("\n", out.stream().map(String::valueOf).toList());
  }
}
