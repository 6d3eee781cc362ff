package queenslab.core.internal.engine;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import queenslab.core.Task;

/** A count cut into independent units, which is what threads, checkpoints and shards work on. */
public interface Division {
  /** Names the way of cutting. Saved progress is valid only under the same scheme. */
  String scheme();

  /** The same count under the scheme before this one, for resuming what was saved under that. */
  default Division older() {
    return this;
  }

  int units();

  /** The count is the sum over all units, divided by this. */
  long divisor();

  /** A counter for one thread's use. */
  UnitCounter newCounter(BooleanSupplier stop);

  /** Counts one unit at a time. */
  interface UnitCounter {
    /** The unit's contribution to the sum, or nothing if it was stopped part-way. */
    OptionalLong count(int unit);
  }

  /** An engine with a way of its own to cut some counts. */
  interface Provider {
    Optional<Division> divide(Task task, Settings settings);
  }

  static Division of(EngineContender contender, Task task) {
    contender.requireSupported(task);
    Optional<Division> own =
        contender.engine() instanceof Provider provider
            ? provider.divide(task, contender.settings())
            : Optional.empty();
    return own.orElseGet(() -> new PrefixDivision(contender, task));
  }
}
