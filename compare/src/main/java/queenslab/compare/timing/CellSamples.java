package queenslab.compare.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import queenslab.compare.check.Reruns;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.RunOptions;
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

  private final Request request;
  private final Function<Request, Reply> runner;
  private final RunOptions options;
  private final Timing cold;
  private final List<Timing> samples = new ArrayList<>();
  private CellResult answer;
  private double spentS;
  private boolean stopped;

  CellSamples(
      Request request, Function<Request, Reply> runner, CellResult checked, boolean coldJvm) {
    this.request = request;
    this.runner = runner;
    options = request.procedure();
    cold = requireNonNull(checked.timing());
    answer = checked.withTiming(null);
    if (isLong() || (options.solvesOnce() && !coldJvm)) {
      samples.add(cold);
    }
  }

  double coldS() {
    return cold.coldS();
  }

  boolean isLong() {
    return coldS() >= LONG_RUN_S;
  }

  /** Whether a later run failed, or gave another count. */
  boolean stopped() {
    return stopped;
  }

  public boolean wantsSample() {
    Integer runs = options.runs();
    boolean budgetLeft = samples.size() < FEWEST_SAMPLES || spentS < options.budgetS();
    return !stopped && (runs != null ? samples.size() < runs : !isLong() && budgetLeft);
  }

  public void takeSample() {
    long start = System.nanoTime();
    Reply reply = repeat(options.budgetS() / SAMPLES_IN_BUDGET);
    spentS += (System.nanoTime() - start) / 1e9;
    if (!stopped) {
      samples.add(requireNonNull(reply.answer().timing()));
    }
  }

  /** Runs the cell for a while. Even in a warm-up, each run must give the checked run's count. */
  Reply repeat(double seconds) {
    Reply reply = runner.apply(request.repeating(new Repeat(seconds, answer.found())));
    answer = Reruns.followed(answer, reply.answer().withTiming(null));
    stopped = !reply.answer().complete() || answer.defect() != null;
    return reply;
  }

  public CellResult answer() {
    return answer.complete()
        ? answer.withTiming(cold.withSamples(samples.isEmpty() ? List.of(cold) : samples))
        : answer;
  }
}
