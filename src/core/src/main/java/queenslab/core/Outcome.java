package queenslab.core;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;

/**
 * How a search ended.
 *
 * @param found the boards found, which is only a lower bound unless the search is complete
 * @param counters {@code nodes} and {@code failures} where the engine has them, and the engine's
 *     own counters, such as CP-SAT's {@code conflicts}
 * @param build the time spent building the model
 * @param search the time spent searching, the consumer's time included
 * @param improvements with an objective, the value of each board that was handed over
 * @param bound with an objective, a value that no board can beat, if the search has shown one
 */
public record Outcome(
    StopReason reason,
    long found,
    Map<String, Long> counters,
    Duration build,
    Duration search,
    List<Improvement> improvements,
    OptionalLong bound) {

  public Outcome {
    counters = Collections.unmodifiableMap(new TreeMap<>(counters));
    improvements = List.copyOf(improvements);
  }

  /** The outcome of a task with no objective. */
  public Outcome(
      StopReason reason, long found, Map<String, Long> counters, Duration build, Duration search) {
    this(reason, found, counters, build, search, List.of(), OptionalLong.empty());
  }

  /** The value of the best board found. It is the optimum only if the search is complete. */
  public OptionalLong best() {
    return improvements.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(improvements.get(improvements.size() - 1).value());
  }

  public boolean isComplete() {
    return reason == StopReason.COMPLETE;
  }

  /** The answer, or nothing if the search was cut short. For {@link Goal#FIRST} it is 1 or 0. */
  public OptionalLong count() {
    return isComplete() ? OptionalLong.of(found) : OptionalLong.empty();
  }
}
