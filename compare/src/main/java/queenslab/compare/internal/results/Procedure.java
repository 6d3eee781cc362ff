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
 */
public record Procedure(
    double timeLimitS,
    @Nullable Long failureLimit,
    @Nullable Integer runs,
    double budgetS,
    boolean inProcess,
    @Nullable String heap) {
  public Duration timeLimit() {
    return Duration.ofNanos(Math.round(timeLimitS * 1e9));
  }

  public Limits limits() {
    Limits limits = Limits.NONE.withTime(timeLimit());
    return failureLimit == null ? limits : limits.withFailures(failureLimit);
  }
}
