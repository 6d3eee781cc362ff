package queenslab.compare.contender;

import java.util.Map;
import java.util.Optional;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Notes;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;

/** A contender that is none of our engines. It hands over its boards even when it only counts. */
public interface SuppliedContender extends Contender {
  /**
   * Makes such contenders ready. Each worker makes its own, by a constructor with no parameters.
   */
  interface Opener {
    /** What has been prepared for a contender in this JVM, and need not be again in a worker. */
    Map<String, byte[]> prepared(NamedContender named);

    /** This may run some of the contender's code. */
    SuppliedContender open(NamedContender named, Map<String, byte[]> prepared, Goal goal);
  }

  /** Another way to answer the same task, which must agree once the first has proved right. */
  Optional<Contender> secondRun(Task task);

  /** The engine that searches its model, if one of ours does. */
  Optional<EngineContender> engine();

  /** What is known of it so far. One that has refused the task's size is checked at its own. */
  Notes notes(Task task, Limits limits);
}
