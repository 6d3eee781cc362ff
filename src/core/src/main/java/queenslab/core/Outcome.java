package queenslab.core;

import java.time.Duration;
import java.util.Collections;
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
 */
public record Outcome(
    StopReason reason, long found, Map<String, Long> counters, Duration build, Duration search) {
  public Outcome {
    counters = Collections.unmodifiableMap(new TreeMap<>(counters));
  }

  public boolean isComplete() {
    return reason == StopReason.COMPLETE;
  }

  /** The answer, or nothing if the search was cut short. For {@link Goal#FIRST} it is 1 or 0. */
  public OptionalLong count() {
    return isComplete() ? OptionalLong.of(found) : OptionalLong.empty();
  }
}
