package queenslab.tools.trace;

import java.util.List;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;

/** The recorded searches of some contenders on one task. */
public record Traces(List<Trace> all) {
  private static final int MOST_CONTENDERS = 8;

  /** Traces the contenders of the sweeps and the models, or the backtracker if there are none. */
  public static Traces of(List<String> sweeps, List<String> models, Task task, Limits limits) {
    List<String> named = sweeps.isEmpty() && models.isEmpty() ? List.of("backtrack") : sweeps;
    List<NamedContender> entrants = NamedContenders.resolve(named, models, List.of(), task);
    if (entrants.size() > MOST_CONTENDERS) {
      throw new BadInputException("trace takes at most " + MOST_CONTENDERS + " contenders");
    }
    return new Traces(entrants.stream().map(entrant -> trace(entrant, task, limits)).toList());
  }

  private static Trace trace(NamedContender entrant, Task task, Limits limits) {
    EngineContender engine = NamedContenders.engineOf(entrant, task);
    return entrant.kind() == NamedContender.Kind.ENGINE
        ? Trace.of(engine, task, limits)
        : NamedContenders.naming(entrant.name(), () -> Trace.of(engine, task, limits));
  }

  public List<String> totals() {
    return all.stream().map(trace -> trace.contender() + ": " + trace.totals()).toList();
  }

  public boolean complete() {
    return all.stream().allMatch(trace -> trace.outcome().isComplete() && !trace.cut());
  }
}
