package queenslab.compare.internal.results;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import queenslab.core.Limits;

/**
 * How each cell is run and timed.
 *
 * @param runs the number of samples, or null to fill the budget
 * @param budgetS the time for a cell's samples
 * @param heap the workers' heap as for {@code -Xmx}, or null for the JVM's default
 * @param timed false if each cell is only run once and checked
 * @param forks in how many fresh JVMs each contender is timed
 */
public record Procedure(
    double timeLimitS,
    @Nullable Long failureLimit,
    @Nullable Integer runs,
    double budgetS,
    boolean inProcess,
    @Nullable String heap,
    boolean timed,
    int forks) {
  /** Timed, in one JVM for each contender. */
  public Procedure(
      double timeLimitS,
      @Nullable Long failureLimit,
      @Nullable Integer runs,
      double budgetS,
      boolean inProcess,
      @Nullable String heap) {
    this(timeLimitS, failureLimit, runs, budgetS, inProcess, heap, true, 1);
  }

  public Procedure untimed() {
    return new Procedure(timeLimitS, failureLimit, runs, budgetS, inProcess, heap, false, 1);
  }

  public Procedure withForks(int count) {
    return new Procedure(timeLimitS, failureLimit, runs, budgetS, inProcess, heap, true, count);
  }

  /** Whether their cells can stand in one table. Asking for more or less timing changes no cell. */
  boolean fits(Procedure other) {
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
