package queenslab.compare.worker;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Timing;
import queenslab.compare.worker.Runner.Repeat;
import queenslab.compare.worker.Runner.Reply;
import queenslab.compare.worker.Runner.Request;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;

/**
 * Carries out one request: a run whose boards are checked, or the runs of one sample. Each run's
 * {@link Outcome} brings its times, which {@code SearchProgress.time} in the core has measured.
 */
final class Measurement {
  /** A turn's last runs. Sorting more would give the JIT compiler work of our own. */
  private static final int MOST_RUNS_KEPT = 63;

  private final Contender contender;
  private final String settings;
  private final Request request;
  private final Limits limits;
  private final boolean external;

  /** Boards are stored here, so that the JIT cannot drop the work of making them. */
  @SuppressWarnings("unused")
  private @Nullable Board lastBoard;

  Measurement(Contender contender, String settings, Request request, BooleanSupplier cancelled) {
    this.contender = contender;
    this.settings = settings;
    this.request = request;
    limits = request.procedure().limits().withCancellation(cancelled);
    external = request.named().isExternal();
  }

  Reply take() {
    PeakMemory.reset();
    Repeat repeat = request.repeat();
    return repeat == null ? checkedRun() : sample(repeat);
  }

  private Reply checkedRun() {
    JvmClocks before = JvmClocks.now();
    BoardCollector boards = new BoardCollector(request.task(), request.bucket());
    Outcome outcome = contender.run(request.task(), limits, boards);
    JvmClocks after = JvmClocks.now();
    Duration checking = external ? Duration.ZERO : boards.timeTaken();
    Timing timing =
        timing(
            after.heldUpSince(before),
            1,
            (double) outcome.build().toNanos(),
            (double) outcome.search().minus(checking).toNanos());
    return new Reply(
        boards.result(outcome).measured(settings, timing),
        boards.evidence(outcome).orElse(null),
        after);
  }

  /** The median run, so that one during which another program had the processor does not count. */
  private Reply sample(Repeat repeat) {
    JvmClocks before = JvmClocks.now();
    long start = System.nanoTime();
    long[] build = new long[MOST_RUNS_KEPT];
    long[] search = new long[MOST_RUNS_KEPT];
    int runs = 0;
    Outcome outcome;
    do {
      outcome = contender.run(request.task(), limits, board -> lastBoard = board);
      build[runs % MOST_RUNS_KEPT] = outcome.build().toNanos();
      search[runs % MOST_RUNS_KEPT] = outcome.search().toNanos();
      runs++;
    } while (System.nanoTime() - start < repeat.seconds() * 1e9
        && outcome.isComplete()
        && outcome.found() == repeat.count()
        && !limits.isCancelled());
    JvmClocks after = JvmClocks.now();
    Timing timing =
        timing(after.heldUpSince(before), runs, median(build, runs), median(search, runs));
    return new Reply(CellResult.of(outcome).measured(settings, timing), null, after);
  }

  private static double median(long[] nanos, int runs) {
    int kept = Math.min(runs, nanos.length);
    Arrays.sort(nanos, 0, kept);
    return (nanos[(kept - 1) / 2] + nanos[kept / 2]) / 2.0;
  }

  private Timing timing(boolean heldUp, int runs, double buildNanos, double searchNanos) {
    double build = buildNanos / 1e9;
    double search = Math.max(0, searchNanos) / 1e9;
    return new Timing(
        build + search,
        runs,
        List.of(build),
        List.of(search),
        List.of(0),
        heldUp && !external ? 1 : 0,
        external ? null : PeakMemory.resident(),
        external ? null : PeakMemory.heap());
  }
}
