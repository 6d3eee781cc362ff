package queenslab.compare.results;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import queenslab.core.Limits;

/**
 * How each cell is run and timed.
 *
 * @param runs the number of samples, or null to fill the budget
 * @param budgetS the time for a cell's samples in each fork
 * @param heap the workers' heap as for {@code -Xmx}, or null for the JVM's default
 * @param timed false if each cell is only run once and checked
 * @param forks in how many fresh JVMs each contender is timed
 */
public record RunOptions(
    double timeLimitS,
    @Nullable Long failureLimit,
    @Nullable Integer runs,
    double budgetS,
    boolean inProcess,
    @Nullable String heap,
    boolean timed,
    int forks) {

  public RunOptions untimed() {
    return new RunOptions(timeLimitS, failureLimit, runs, budgetS, inProcess, heap, false, 1);
  }

  /** The default budget: 2 s for one puzzle. Several share 1 s, with at least 100 ms each. */
  public static double usualBudget(int instances) {
    return instances == 1 ? 2 : Math.max(10, 100 / instances) / 100.0;
  }

  /** Whether a cell's checked run is also its one sample. */
  public boolean solvesOnce() {
    return runs != null && runs == 1;
  }

  /** With as much timing as either asks for. */
  RunOptions atLeast(RunOptions other) {
    int most = Math.max(forks, other.forks);
    return new RunOptions(
        timeLimitS, failureLimit, runs, budgetS, inProcess, heap, timed || other.timed, most);
  }

  /** Whether their cells can stand in one table. Asking for more or less timing changes no cell. */
  boolean fits(RunOptions other) {
    return untimed().equals(other.untimed());
  }

  public Duration timeLimit() {
    return Duration.ofNanos(Math.round(timeLimitS * 1e9));
  }

  public Limits limits() {
    Limits limits = Limits.NONE.withTime(timeLimit());
    return failureLimit == null ? limits : limits.withFailures(failureLimit);
  }
}
