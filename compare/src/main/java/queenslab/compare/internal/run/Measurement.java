package queenslab.compare.internal.run;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.check.Survey;
import queenslab.compare.internal.check.Surveyor;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Status;
import queenslab.compare.internal.results.Timing;
import queenslab.compare.internal.run.Runner.Reply;
import queenslab.compare.internal.run.Runner.Request;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.internal.text.Text;

/** One cell: a cold run whose boards are checked, a warm-up, and timed runs whose counts are. */
final class Measurement {
  /** A run this long warms itself up, and is its own sample. */
  private static final double LONG_RUN_S = 2;

  private static final int SAMPLES_IN_BUDGET = 20;
  private static final int FEWEST_SAMPLES = 3;
  private static final double WARM_UP_SLICE_S = 0.05;

  /** The compiler is busy while it works for more than this share of the time. */
  private static final double BUSY_COMPILER = 0.1;

  private final Contender contender;
  private final String settings;
  private final Request request;
  private final Runnable heartbeat;
  private final Limits limits;
  private final boolean external;
  private final List<Double> builds = new ArrayList<>();
  private final List<Double> searches = new ArrayList<>();
  private long expected;
  private int batch = 1;
  private @Nullable String unsteady;

  /** Boards are stored here, so that the JIT cannot drop the work of making them. */
  @SuppressWarnings("unused")
  private @Nullable Board lastBoard;

  /** {@code wall} also has the untimed work around a run, so it says how long a batch will last. */
  private record Sample(double build, double search, double wall) {}

  Measurement(
      Contender contender,
      String settings,
      Request request,
      Runnable heartbeat,
      BooleanSupplier cancelled) {
    this.contender = contender;
    this.settings = settings;
    this.request = request;
    this.heartbeat = heartbeat;
    limits = request.procedure().limits().withCancellation(cancelled);
    external = request.entrant().kind() == Entrant.Kind.COMMAND;
  }

  Reply take() {
    PeakMemory.reset();
    Surveyor surveyor = new Surveyor(request.task(), request.bucket());
    heartbeat.run();
    long start = System.nanoTime();
    Outcome cold = contender.run(request.task(), limits, surveyor);
    double wall = since(start);
    double build = seconds(cold.build());
    double search =
        Math.max(0, seconds(cold.search()) - (external ? 0 : seconds(surveyor.timeTaken())));
    Survey survey = surveyor.finish();
    expected = cold.found();
    Timing timing = null;
    if (cold.isComplete() && request.timed()) {
      sample(new Sample(build, search, wall), survey.invalid() != null);
      timing =
          new Timing(
              build + search,
              batch,
              builds,
              searches,
              List.of(0),
              external ? null : PeakMemory.resident(),
              external ? null : PeakMemory.heap());
    }
    boolean sawAll = survey.count() == cold.found();
    String digest =
        cold.isComplete() && sawAll && request.task().goal() == Goal.BOARDS
            ? survey.digest()
            : null;
    String defect =
        survey.invalid() == null
            ? unsteady
            : "it gives an invalid board: " + survey.invalid().violation().message();
    String note =
        !sawAll && request.task().goal() == Goal.BOARDS
            ? "it printed a count, so only that was checked"
            : "";
    Answer answer =
        new Answer(
            Status.of(cold.reason()),
            cold.found(),
            survey.count(),
            digest,
            defect,
            cold.counters(),
            timing,
            settings,
            note);
    return new Reply(answer, sawAll || survey.invalid() != null ? survey : null);
  }

  private void sample(Sample cold, boolean alreadyWrong) {
    double budget = request.procedure().budgetS();
    Integer runs = request.procedure().runs();
    if (cold.build + cold.search >= LONG_RUN_S || alreadyWrong) {
      keep(cold);
      if (runs == null || alreadyWrong) {
        return;
      }
    } else if (!external) {
      batch =
          (int) Math.max(1, Math.min(1e6, budget / SAMPLES_IN_BUDGET / warmUp(cold.wall, budget)));
    }
    long start = System.nanoTime();
    while (runs == null
        ? builds.size() < FEWEST_SAMPLES || since(start) < budget
        : builds.size() < runs) {
      Optional<Sample> sample = runBatch(batch);
      if (sample.isEmpty()) {
        break;
      }
      keep(sample.get());
    }
    if (builds.isEmpty()) {
      batch = 1;
      keep(cold);
    }
  }

  /** Runs until the JIT compiler has been quiet for a while. Returns the time that a run takes. */
  private double warmUp(double coldSeconds, double budget) {
    long start = System.nanoTime();
    double perRun = coldSeconds;
    long lastBusy = start;
    // The cold run counts towards the warm-up.
    while (since(lastBusy) < budget / 2 && coldSeconds + since(start) < 2 * budget) {
      long compiling = compilerMilliseconds();
      int size = (int) Math.max(1, Math.min(1e5, WARM_UP_SLICE_S / perRun));
      Optional<Sample> slice = runBatch(size);
      if (slice.isEmpty()) {
        break;
      }
      perRun = slice.get().wall;
      if (compilerMilliseconds() - compiling > BUSY_COMPILER * 1000 * perRun * size) {
        lastBusy = System.nanoTime();
      }
    }
    return perRun;
  }

  /** The mean of some runs, or nothing if one was cut short or gave another count. */
  private Optional<Sample> runBatch(int size) {
    heartbeat.run();
    long start = System.nanoTime();
    long build = 0;
    long search = 0;
    for (int run = 0; run < size; run++) {
      Outcome outcome = contender.run(request.task(), limits, board -> lastBoard = board);
      if (outcome.isComplete() && outcome.found() != expected) {
        unsteady =
            "its count changes between runs: "
                + Text.number(expected)
                + ", and then "
                + Text.number(outcome.found());
      }
      if (!outcome.isComplete() || unsteady != null || limits.isCancelled()) {
        return Optional.empty();
      }
      build += outcome.build().toNanos();
      search += outcome.search().toNanos();
    }
    return Optional.of(new Sample(build / 1e9 / size, search / 1e9 / size, since(start) / size));
  }

  private void keep(Sample sample) {
    builds.add(sample.build);
    searches.add(sample.search);
  }

  private static long compilerMilliseconds() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    return compiler != null && compiler.isCompilationTimeMonitoringSupported()
        ? compiler.getTotalCompilationTime()
        : 0;
  }

  private static double seconds(Duration time) {
    return time.toNanos() / 1e9;
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
