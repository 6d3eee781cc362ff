package queenslab.compare.internal.trace;

import java.util.List;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;

/** The recorded searches of some contenders on one task. */
public record Traces(List<Trace> all) {
  private static final int MOST_CONTENDERS = 8;

  /** Traces the contenders of the sweeps, or the backtracker if there are none. */
  public static Traces of(List<String> sweeps, Task task, Limits limits) {
    List<String> names =
        sweeps.isEmpty()
            ? List.of("backtrack")
            : sweeps.stream().flatMap(sweep -> Contenders.expand(sweep).stream()).toList();
    if (names.size() > MOST_CONTENDERS) {
      throw new BadInputException("trace takes at most " + MOST_CONTENDERS + " contenders");
    }
    return new Traces(
        names.stream().map(name -> Trace.of(Contenders.parse(name), task, limits)).toList());
  }

  public List<String> totals() {
    return all.stream().map(trace -> trace.contender() + ": " + trace.totals()).toList();
  }

  public boolean complete() {
    return all.stream().allMatch(trace -> trace.outcome().isComplete() && !trace.cut());
  }
}
