package queenslab.core.internal.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import queenslab.core.Improvement;
import queenslab.core.Objective;
import queenslab.core.Outcome;

/** The best value found so far, the steps that led to it, and the value that none can beat. */
final class Incumbent {
  private final Objective objective;
  private final List<Improvement> improvements = new ArrayList<>();
  private OptionalLong best = OptionalLong.empty();
  private OptionalLong bound = OptionalLong.empty();

  Incumbent(Objective objective) {
    this.objective = objective;
  }

  /** Returns whether the value is an improvement. */
  boolean offer(long value, Duration time) {
    if (best.isPresent() && !objective.beats(value, best.getAsLong())) {
      return false;
    }
    best = OptionalLong.of(value);
    improvements.add(new Improvement(time, value));
    return true;
  }

  void tighten(long newBound) {
    if (bound.isEmpty() || objective.beats(bound.getAsLong(), newBound)) {
      bound = OptionalLong.of(newBound);
    }
  }

  /** A board that reaches the bound is best, however it was found. */
  boolean reachesBound() {
    return best.isPresent() && best.equals(bound);
  }

  /** The outcome with the values added. A complete search has shown its best to be the bound. */
  Outcome addTo(Outcome plain) {
    return new Outcome(
        plain.reason(),
        plain.found(),
        plain.counters(),
        plain.build(),
        plain.search(),
        improvements,
        plain.isComplete() ? best : bound);
  }
}
