package queenslab.compare.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.Violation;
import queenslab.core.internal.board.BoardHash;
import queenslab.core.internal.board.Symmetry;

/**
 * Verifies and digests boards as they stream past, in batches whose time it keeps out of the clock.
 */
public final class BoardCollector implements Consumer<Board> {
  static final int LARGEST_DRAWN = 64;
  private static final int BUCKET_BITS = 12;
  private static final int MOST_KEPT_QUEENS = 100_000;
  private static final int BATCH_QUEENS = 16_384;

  private final Task task;
  private final int keptBucket;
  private final List<Board> batch = new ArrayList<>();
  private final List<Board> kept = new ArrayList<>();
  private final long[] buckets = new long[1 << BUCKET_BITS];
  private final Set<Violation.Rule> brokenRules = EnumSet.noneOf(Violation.Rule.class);
  private BoardSetSummary.@Nullable Invalid invalid;
  private boolean allKept = true;
  private long count;
  private long high;
  private long low;
  private long nanos;

  public BoardCollector(Task task, int keptBucket) {
    this.task = task;
    this.keptBucket = keptBucket;
  }

  @Override
  public void accept(Board board) {
    batch.add(board);
    if (batch.size() > BATCH_QUEENS / task.puzzle().size()) {
      long start = System.nanoTime();
      checkBatch();
      nanos += System.nanoTime() - start;
    }
  }

  /** The time that checking took while the search was running. */
  public Duration timeTaken() {
    return Duration.ofNanos(nanos);
  }

  public BoardSetSummary finish() {
    checkBatch();
    String digest = HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    return new BoardSetSummary(
        count,
        digest,
        allKept ? List.of() : Arrays.stream(buckets).boxed().toList(),
        allKept ? kept : List.of(),
        allKept,
        invalid,
        brokenRules);
  }

  static int bucketOf(Board board) {
    return (int) (BoardHash.of(board).low() >>> (Long.SIZE - BUCKET_BITS));
  }

  /** The sum for each bucket, whether or not the survey had to be cut down to them. */
  static long[] bucketSums(BoardSetSummary survey) {
    if (!survey.allKept()) {
      return survey.buckets().stream().mapToLong(Long::longValue).toArray();
    }
    long[] sums = new long[1 << BUCKET_BITS];
    survey.kept().forEach(board -> sums[bucketOf(board)] += BoardHash.of(board).high());
    return sums;
  }

  private void checkBatch() {
    batch.forEach(this::check);
    batch.clear();
  }

  private void check(Board found) {
    Optional<Violation> violation = Verifier.check(task.puzzle(), found);
    if (violation.isPresent()) {
      brokenRules.add(violation.get().rule());
      if (invalid == null) {
        invalid =
            new BoardSetSummary.Invalid(
                found.size() <= LARGEST_DRAWN ? found : Board.of(), violation.get());
      }
    }
    // Any image may stand for a unique board.
    Board board =
        task.unique() && violation.isEmpty()
            ? Symmetry.representative(found, task.puzzle())
            : found;
    BoardHash hash = BoardHash.of(board);
    int bucket = bucketOf(board);
    count++;
    high += hash.high();
    low += hash.low();
    buckets[bucket] += hash.high();
    if (allKept && (keptBucket == BoardSetSummary.EVERY_BUCKET || keptBucket == bucket)) {
      kept.add(board);
      allKept = (long) kept.size() * board.size() <= MOST_KEPT_QUEENS;
    }
  }
}
