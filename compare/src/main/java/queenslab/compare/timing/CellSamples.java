package queenslab.compare.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import queenslab.compare.Workload;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Timing;
import queenslab.compare.worker.Runner.Repeat;
import queenslab.compare.worker.Runner.Reply;
import queenslab.compare.worker.Runner.Request;

/** The samples of one cell in one JVM, which follow its checked run. */
public final class CellSamples {
  /** A run this long warms itself up, and is its own sample. */
  private static final double LONG_RUN_S = 2;

  private static final int SAMPLES_IN_BUDGET = 20;
  private static final int FEWEST_SAMPLES = 3;

  private final Workload work;
  private final int instance;
  private final int contender;
  private final Timing cold;
  private final List<Timing> samples = new ArrayList<>();
  private CellResult answer;
  private double spentS;
  private boolean stopped;

  public CellSamples(
      Workload work, int instance, int contender, CellResult checked, boolean coldJvm) {
    this.work = work;
    this.instance = instance;
    this.contender = contender;
    cold = requireNonNull(checked.timing());
    answer = checked.withTiming(null);
    if (isLong() || (work.procedure().solvesOnce() && !coldJvm)) {
      samples.add(cold);
    }
  }

  double coldS() {
    return cold.coldS();
  }

  public boolean isLong() {
    return coldS() >= LONG_RUN_S;
  }

  /** Whether a later run failed, or gave another count. */
  boolean stopped() {
    return stopped;
  }

  public boolean wantsSample() {
    Integer runs = work.procedure().runs();
    boolean budgetLeft = samples.size() < FEWEST_SAMPLES || spentS < work.procedure().budgetS();
    return !stopped && (runs != null ? samples.size() < runs : !isLong() && budgetLeft);
  }

  public void takeSample(Function<Request, Reply> runner) {
    long start = System.nanoTime();
    Reply reply = repeat(work.procedure().budgetS() / SAMPLES_IN_BUDGET, runner);
    spentS += (System.nanoTime() - start) / 1e9;
    if (!stopped) {
      samples.add(requireNonNull(reply.answer().timing()));
    }
  }

  /** Runs the cell for a while. Even in a warm-up, each run must give the checked run's count. */
  Reply repeat(double seconds, Function<Request, Reply> runner) {
    Reply reply =
        runner.apply(work.sample(instance, contender, new Repeat(seconds, answer.found())));
    answer = answer.followedBy(reply.answer().withTiming(null));
    stopped = !reply.answer().complete() || answer.defect() != null;
    return reply;
  }

  public CellResult answer() {
    return answer.complete()
        ? answer.withTiming(cold.withSamples(samples.isEmpty() ? List.of(cold) : samples))
        : answer;
  }
}
