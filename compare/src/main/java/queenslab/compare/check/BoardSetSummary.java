package queenslab.compare.check;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Violation;

/**
 * What one run's boards were, in bounded memory.
 *
 * @param digest the sum of the boards' hashes: it ignores order and, unlike XOR, repeats don't
 *     cancel
 * @param buckets the same sum for each bucket of hashes, to narrow down where two large sets differ
 * @param kept the boards themselves, or those of one bucket; {@code allKept} unless there were too
 *     many
 * @param invalid the first board that broke a rule
 * @param brokenRules the first rule that each invalid board broke
 */
public record BoardSetSummary(
    long count,
    String digest,
    List<Long> buckets,
    List<Board> kept,
    boolean allKept,
    @Nullable Invalid invalid,
    Set<Violation.Rule> brokenRules) {
  /** In place of a bucket's number: keep boards from all of them. */
  public static final int EVERY_BUCKET = -1;

  /** An invalid board, cut to nothing if it is too large to draw. */
  public record Invalid(Board board, Violation violation) {}
}
