package queenslab.compare.check;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.diagnosis.Diagnosis;
import queenslab.formats.export.BoardArt;

/** Finds a board that shows an answer to be wrong. */
public final class WitnessFinder {
  private final Task task;
  private final int instance;
  private final int contender;

  /** Gives a side's boards, by running it again if need be, and keeps those of one bucket. */
  public interface Source {
    Optional<BoardSetSummary> survey(int bucket);
  }

  public WitnessFinder(Task task, int instance, int contender) {
    this.task = task;
    this.instance = instance;
    this.contender = contender;
  }

  /** {@code expected} is the right count, and {@code trusted} has the right boards. */
  public Witness find(CellResult answer, long expected, Source suspect, Source trusted) {
    Optional<BoardSetSummary> theirs = suspect.survey(BoardSetSummary.EVERY_BUCKET);
    Optional<BoardSetSummary> right = trusted.survey(BoardSetSummary.EVERY_BUCKET);
    List<String> causes = Diagnosis.of(task, expected, right, answer, theirs);
    BoardSetSummary.Invalid invalid = theirs.map(BoardSetSummary::invalid).orElse(null);
    if (invalid != null) {
      return witness("Invalid board", invalid.board(), invalid.violation().squares(), causes);
    }
    if (theirs.isPresent()
        && right.isPresent()
        && !(theirs.get().allKept() && right.get().allKept())) {
      // Large sets: run both again, and keep just the boards of one bucket whose sums differ.
      int bucket =
          Arrays.mismatch(
              BoardCollector.bucketSums(theirs.get()), BoardCollector.bucketSums(right.get()));
      theirs = bucket < 0 ? Optional.empty() : suspect.survey(bucket);
      right = bucket < 0 ? Optional.empty() : trusted.survey(bucket);
    }
    Optional<Witness> found = Optional.empty();
    if (theirs.filter(BoardSetSummary::allKept).isPresent()
        && right.filter(BoardSetSummary::allKept).isPresent()) {
      found = difference(theirs.orElseThrow().kept(), right.orElseThrow().kept(), causes);
    }
    return found.orElse(witness("", Board.of(), List.of(), causes));
  }

  private Optional<Witness> difference(List<Board> theirs, List<Board> right, List<String> causes) {
    Set<Board> seen = new HashSet<>();
    Set<Board> wanted = Set.copyOf(right);
    Optional<Board> repeated =
        theirs.stream().filter(board -> !seen.add(board)).toList().stream().findFirst();
    return repeated
        .map(board -> witness("Repeated board", board, List.of(), causes))
        .or(
            () ->
                right.stream()
                    .filter(board -> !seen.contains(board))
                    .findFirst()
                    .map(board -> witness("Missing board", board, List.of(), causes)))
        .or(
            () ->
                theirs.stream()
                    .filter(board -> !wanted.contains(board))
                    .findFirst()
                    .map(
                        board -> witness("Extra board, which is valid", board, List.of(), causes)));
  }

  private Witness witness(String what, Board board, List<Square> marked, List<String> causes) {
    List<String> drawing =
        board.size() <= BoardCollector.LARGEST_DRAWN
            ? BoardArt.rows(board, task.puzzle(), marked)
            : List.of();
    return new Witness(
        instance,
        contender,
        board.size() == 0 ? "" : what + ": " + Text.shorten(board.toString(), 200),
        drawing,
        causes.isEmpty() ? null : causes.get(0),
        causes.stream().skip(1).toList());
  }
}
