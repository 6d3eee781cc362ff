package queenslab.core.internal.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Improvement;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;

/**
 * Times one run, and holds what it has found so far and whether it must stop. All of a run's
 * threads share it.
 */
final class SearchProgress {
  private static final int SLOW_TO_STOP = 100;

  /** Above this size, a library's recursion may need more than the caller's stack. */
  private static final int SHALLOW = 1000;

  private static final long GRACE_NANOS = 600_000_000;

  private static final List<String> PEAKS =
      List.of(SearchContext.DEPTH, SearchContext.VARIABLES, SearchContext.CONSTRAINTS);

  final Task task;
  final List<Symmetry> broken;
  final Limits limits;
  final AtomicLong buildNanos = new AtomicLong();
  final AtomicLong untimedNanos = new AtomicLong();

  private final OpenSquares squares;
  private final Consumer<Board> consumer;
  private final Map<String, Long> counters = new HashMap<>();
  private final AtomicLong failuresSpent = new AtomicLong();
  private final List<Improvement> improvements = new ArrayList<>();
  private OptionalLong best = OptionalLong.empty();
  private OptionalLong bound = OptionalLong.empty();
  private volatile @Nullable StopReason stop;
  private boolean over;
  private long start;
  private long found;

  SearchProgress(
      Task task,
      OpenSquares squares,
      List<Symmetry> broken,
      Limits limits,
      Consumer<Board> consumer) {
    this.task = task;
    this.squares = squares;
    this.broken = broken;
    this.limits = limits;
    this.consumer = consumer;
  }

  /** Times a search that returns whether it covered everything, and sums it up. */
  Outcome time(BooleanSupplier search) {
    boolean timed = limits.time().isPresent();
    boolean apart = squares.size() > SHALLOW || (timed && squares.size() >= SLOW_TO_STOP);
    Alarm alarm = Alarm.after(limits.time(), () -> stop(StopReason.TIME_LIMIT));
    try (alarm) {
      start = System.nanoTime();
      boolean exhausted = apart ? supervise(search) : search.getAsBoolean();
      return outcome(exhausted, System.nanoTime() - start - untimedNanos.get());
    }
  }

  /**
   * A library cannot be stopped while it builds or presolves a large model. So the search gets a
   * thread of its own, which is left to end by itself if it overstays.
   */
  private boolean supervise(BooleanSupplier search) {
    AtomicLong lastInTime = new AtomicLong(System.nanoTime());
    BooleanSupplier overstays =
        () -> {
          if (!shouldStop() || (stop != StopReason.TIME_LIMIT && stop != StopReason.CANCELLED)) {
            lastInTime.set(System.nanoTime());
          }
          return System.nanoTime() - lastInTime.get() > GRACE_NANOS;
        };
    Optional<Boolean> exhausted =
        Threads.await(Threads.start("queens-search", search::getAsBoolean), overstays);
    if (exhausted.isEmpty()) {
      stop(StopReason.CANCELLED);
      add(SearchContext.ABANDONED, 1);
    }
    return exhausted.orElse(false);
  }

  private synchronized Outcome outcome(boolean exhausted, long nanos) {
    over = true;
    StopReason reason = Objects.requireNonNullElse(stop, StopReason.GAVE_UP);
    if (exhausted && reason != StopReason.BOARD_LIMIT) {
      reason = StopReason.COMPLETE;
    }
    Duration build = Duration.ofNanos(Math.min(buildNanos.get(), nanos));
    Duration search = Duration.ofNanos(nanos).minus(build);
    // A complete search has shown its best to be the bound.
    OptionalLong shown = reason == StopReason.COMPLETE ? best : bound;
    return new Outcome(reason, found, counters, build, search, improvements, shown);
  }

  /** Takes failures from the allowance that all parts of a run share, and returns what is left. */
  long spend(long failures) {
    long left = limits.failures() - failuresSpent.addAndGet(failures);
    if (left <= 0) {
      stop(StopReason.FAILURE_LIMIT);
    }
    return left;
  }

  boolean shouldStop() {
    if (stop == null && limits.isCancelled()) {
      stop(StopReason.CANCELLED);
    }
    return stop != null;
  }

  synchronized void stop(StopReason reason) {
    if (stop == null) {
      stop = reason;
    }
  }

  synchronized void found(int[] columns, long value) {
    if (over) {
      return;
    }
    if (task.optimizes()) {
      improve(columns, value);
    } else if (!task.goal().deliversBoards() && !task.unique() && broken.isEmpty()) {
      found++;
    } else if (!task.goal().wantsAll()) {
      first(squares.toWholeBoard(Board.of(columns)));
    } else if (broken.isEmpty()) {
      next(squares.toWholeBoard(Board.of(columns)));
    } else {
      // The engine finds one board of each orbit, which stands for all of it.
      Symmetry.orbit(Board.of(columns), broken).forEach(image -> next(squares.toWholeBoard(image)));
    }
  }

  private void improve(int[] columns, long value) {
    if (best.isEmpty() || beats(value, best.getAsLong())) {
      best = OptionalLong.of(value);
      improvements.add(new Improvement(Duration.ofNanos(System.nanoTime() - start), value));
      found = 1;
      consumer.accept(Board.of(columns));
      stopAtBound();
    }
  }

  synchronized void bound(long value) {
    if (bound.isEmpty() || beats(bound.getAsLong(), value)) {
      bound = OptionalLong.of(value);
    }
    stopAtBound();
  }

  private boolean beats(long value, long other) {
    return Objects.requireNonNull(task.objective()).beats(value, other);
  }

  /** A board that reaches the bound is best, however it was found. */
  private void stopAtBound() {
    if (best.isPresent() && best.equals(bound)) {
      stop = StopReason.COMPLETE;
    }
  }

  private void first(Board board) {
    if (found == 0) {
      found = 1;
      stop = StopReason.COMPLETE;
      consumer.accept(task.unique() ? Symmetry.representative(board, task.puzzle()) : board);
    }
  }

  private void next(Board board) {
    if (stop == StopReason.BOARD_LIMIT
        || (task.unique() && !Symmetry.representative(board, task.puzzle()).equals(board))) {
      return;
    }
    found++;
    if (task.goal().deliversBoards()) {
      consumer.accept(board);
      if (found == limits.boards()) {
        stop = StopReason.BOARD_LIMIT;
      }
    }
  }

  synchronized void counted(long boards) {
    found += boards;
  }

  synchronized void add(String counter, long amount) {
    counters.merge(
        counter, amount, PEAKS.stream().anyMatch(counter::startsWith) ? Long::max : Long::sum);
  }
}
