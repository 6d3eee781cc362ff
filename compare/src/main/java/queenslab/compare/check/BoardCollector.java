package queenslab.compare.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Best;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Status;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Improvement;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.Violation;

/** Checks and sums up the boards of one run as they stream past, in bounded memory. */
public final class BoardCollector implements Consumer<Board> {
  static final int LARGEST_DRAWN = 64;

  private static final int BUCKET_BITS = 12;
  private static final int MOST_KEPT_QUEENS = 100_000;
  private static final int BATCH_QUEENS = 16_384;

  private final Task task;
  private final int keptBucket;
  private final List<Board> batch = new ArrayList<>();
  private final List<Board> kept = new ArrayList<>();
  private final Set<Board> distinct = new HashSet<>();
  private final List<Long> values = new ArrayList<>();
  private final long[] buckets = new long[1 << BUCKET_BITS];
  private final Set<Violation.Rule> brokenRules = EnumSet.noneOf(Violation.Rule.class);
  private BoardSetSummary.@Nullable Invalid invalid;
  private @Nullable Board lastValued;
  private boolean allKept = true;
  private long count;
  private long high;
  private long low;
  private long nanos;

  public BoardCollector(Task task, int keptBucket) {
    this.task = task;
    this.keptBucket = keptBucket;
  }

  /** For a run that is timed. Boards are checked in batches, whose time can be taken off. */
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

  /** Checks a board at once. Returns whether it is a solution, and none of those that are kept. */
  public boolean add(Board found) {
    Optional<Violation> violation = AnswerChecker.violation(task.puzzle(), found);
    if (violation.isPresent()) {
      brokenRules.add(violation.get().rule());
      if (invalid == null) {
        invalid =
            new BoardSetSummary.Invalid(
                found.size() <= LARGEST_DRAWN ? found : Board.of(), violation.get());
      }
    } else if (task.objective() != null) {
      values.add(Verifier.value(task.objective(), found));
      lastValued = found;
    }
    // Any image may stand for a unique board.
    Board board =
        task.unique() && violation.isEmpty()
            ? AnswerChecker.leastImage(task.puzzle(), found)
            : found;
    BoardHash hash = BoardHash.of(board);
    count++;
    high += hash.high();
    low += hash.low();
    buckets[bucketOf(hash)] += hash.high();
    boolean fresh = !distinct.contains(board);
    if (allKept && (keptBucket == BoardSetSummary.EVERY_BUCKET || keptBucket == bucketOf(hash))) {
      kept.add(board);
      distinct.add(board);
      allKept = (long) kept.size() * board.size() <= MOST_KEPT_QUEENS;
    }
    return violation.isEmpty() && fresh;
  }

  public BoardSetSummary summary() {
    checkBatch();
    return new BoardSetSummary(
        count,
        HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low),
        allKept ? List.of() : Arrays.stream(buckets).boxed().toList(),
        allKept ? kept : List.of(),
        allKept,
        invalid,
        brokenRules);
  }

  /** The run's answer, with what its boards show on the face of it. */
  public CellResult result(Outcome outcome) {
    BoardSetSummary boards = summary();
    boolean sawAll = count == outcome.found();
    boolean listed = task.goal() == Goal.BOARDS || (task.goal().wantsAll() && count > 0);
    return new CellResult(
        Status.of(outcome.reason()),
        outcome.found(),
        count,
        listed && sawAll && outcome.isComplete() ? boards.digest() : null,
        defect(outcome).orElse(null),
        outcome.counters(),
        null,
        "",
        task.goal() == Goal.BOARDS && !sawAll ? "it printed a count, so only that was checked" : "",
        null,
        task.optimizes() ? best(outcome) : null);
  }

  /** The summary, if it has all the boards that the run found or shows one to be wrong. */
  public Optional<BoardSetSummary> evidence(Outcome outcome) {
    return Optional.of(summary())
        .filter(boards -> count == outcome.found() || defect(outcome).isPresent());
  }

  private Optional<Finding> defect(Outcome outcome) {
    if (invalid != null) {
      return Optional.of(
          AnswerChecker.finding(Finding.Kind.INVALID_BOARD, invalid.violation().message()));
    }
    // In a whole set of boards, the count or the digest shows a repeat.
    if (distinct.size() < kept.size()
        && !(outcome.isComplete() && count == outcome.found())
        && task.goal().wantsAll()) {
      return Optional.of(AnswerChecker.finding(Finding.Kind.REPEATED_BOARD));
    }
    List<Improvement> claimed = outcome.improvements();
    return IntStream.range(0, Math.min(claimed.size(), values.size()))
        .filter(i -> claimed.get(i).value() != values.get(i))
        .mapToObj(
            i ->
                AnswerChecker.finding(
                    Finding.Kind.WRONG_VALUE, claimed.get(i).value(), values.get(i)))
        .findFirst();
  }

  private Best best(Outcome outcome) {
    List<Improvement> claimed = outcome.improvements();
    return new Best(
        lastValued,
        IntStream.range(0, claimed.size() == values.size() ? values.size() : 0)
            .mapToObj(i -> new Best.Step(claimed.get(i).time().toNanos() / 1e9, values.get(i)))
            .toList(),
        outcome.bound().isPresent() ? outcome.bound().getAsLong() : null,
        outcome.build().plus(outcome.search()).toNanos() / 1e9);
  }

  /** The sum for each bucket, whether or not the summary had to be cut down to them. */
  static long[] bucketSums(BoardSetSummary boards) {
    if (!boards.allKept()) {
      return boards.buckets().stream().mapToLong(Long::longValue).toArray();
    }
    long[] sums = new long[1 << BUCKET_BITS];
    boards.kept().stream().map(BoardHash::of).forEach(hash -> sums[bucketOf(hash)] += hash.high());
    return sums;
  }

  private static int bucketOf(BoardHash hash) {
    return (int) (hash.low() >>> (Long.SIZE - BUCKET_BITS));
  }

  private void checkBatch() {
    batch.forEach(this::add);
    batch.clear();
  }
}
