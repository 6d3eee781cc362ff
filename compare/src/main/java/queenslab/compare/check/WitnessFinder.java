package queenslab.compare.check;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.WrittenBoard;
import queenslab.formats.export.BoardArt;

/** Finds a board that shows an answer to be wrong. */
public final class WitnessFinder {
  /** A contender that already has a witness is not run again through more boards than this. */
  private static final int MOST_BOARDS_REPEATED = 20_000;

  private final Task task;

  /** Gives a side's boards, by running it again if need be, and keeps those of one bucket. */
  public interface Source {
    Optional<BoardSetSummary> boards(int bucket);
  }

  WitnessFinder(Task task) {
    this.task = task;
  }

  /** Whether a cell of a comparison lacks a witness that is worth looking for. */
  public static boolean isWanted(Results results, Cell cell, ExpectedAnswer expected) {
    long boards = Math.max(cell.answer().found(), expected.count().orElse(0));
    return AnswerChecker.needsWitness(cell.answer(), expected)
        && results.witness(cell.instance(), cell.contender()).isEmpty()
        && (boards <= MOST_BOARDS_REPEATED
            || results.witnesses().stream()
                .noneMatch(known -> known.contender() == cell.contender()));
  }

  /** A count has no boards to show, so a side that is run again is asked for them. */
  public static Task withBoards(Task task) {
    return task.goal().deliversBoards()
        ? task
        : new Task(task.puzzle(), Goal.BOARDS, task.unique());
  }

  /** {@code expected} is the right count, and {@code trusted} has the right boards. */
  Witness find(CellResult answer, long expected, Source suspect, Source trusted) {
    Optional<BoardSetSummary> theirs = suspect.boards(BoardSetSummary.EVERY_BUCKET);
    Optional<BoardSetSummary> right = trusted.boards(BoardSetSummary.EVERY_BUCKET);
    List<Cause> causes = new Diagnosis(task, expected, right).of(answer, theirs);
    BoardSetSummary.Invalid invalid = theirs.map(BoardSetSummary::invalid).orElse(null);
    if (invalid != null) {
      return witness("Invalid board", invalid.board(), invalid.violation().squares(), causes);
    }
    if (answer.complete()
        && theirs.isPresent()
        && right.isPresent()
        && !(theirs.get().allKept() && right.get().allKept())) {
      // Large sets: run both again, and keep just the boards of one bucket whose sums differ.
      int bucket =
          Arrays.mismatch(
              BoardCollector.bucketSums(theirs.get()), BoardCollector.bucketSums(right.get()));
      theirs = bucket < 0 ? Optional.empty() : suspect.boards(bucket);
      right = bucket < 0 ? Optional.empty() : trusted.boards(bucket);
    }
    List<Board> kept = theirs.map(BoardSetSummary::kept).orElse(List.of());
    Set<Board> seen = new HashSet<>();
    for (Board board : kept) {
      if (!seen.add(board)) {
        return witness("Repeated board", board, List.of(), causes);
      }
    }
    boolean comparable = answer.complete() && theirs.filter(BoardSetSummary::allKept).isPresent();
    // Sides that cannot be compared show no difference.
    List<Board> all =
        right.filter(some -> comparable && some.allKept()).map(BoardSetSummary::kept).orElse(kept);
    Optional<Board> missing = firstNotIn(all, kept);
    Board shown = missing.or(() -> firstNotIn(kept, all)).orElse(Board.of());
    String what = missing.isPresent() ? "Missing board" : "Extra board, which is valid";
    return witness(what, shown, List.of(), causes);
  }

  private static Optional<Board> firstNotIn(List<Board> boards, List<Board> others) {
    Set<Board> known = Set.copyOf(others);
    return boards.stream().filter(board -> !known.contains(board)).findFirst();
  }

  /** A row that has no queen, or several, has no column to give. */
  private static String columns(Board board) {
    return IntStream.of(board.toArray())
        .mapToObj(column -> column <= WrittenBoard.NO_QUEEN ? "?" : "" + (column + 1L))
        .collect(joining(" "));
  }

  private Witness witness(String what, Board board, List<Square> marked, List<Cause> causes) {
    List<String> drawing =
        board.size() <= BoardCollector.LARGEST_DRAWN
            ? BoardArt.rows(board, task.puzzle(), marked)
            : List.of();
    return new Witness(
        -1,
        -1,
        board.size() == 0 ? "" : what + ": " + Text.shorten(columns(board), 200),
        drawing,
        causes.isEmpty() ? null : causes.get(0),
        causes.stream().skip(1).toList());
  }
}
