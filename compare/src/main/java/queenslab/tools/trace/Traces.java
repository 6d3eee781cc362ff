package queenslab.tools.trace;

import java.util.List;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;
import queenslab.coursework.Submissions;
import queenslab.coursework.java.SolverProgram;

/** The recorded searches of some contenders on one task. */
public record Traces(List<Trace> all) {
  private static final int MOST_CONTENDERS = 8;

  /** Traces the contenders of the sweeps and the models, or the backtracker if there are none. */
  public static Traces of(List<String> sweeps, List<String> models, Task task, Limits limits) {
    List<String> named = sweeps.isEmpty() && models.isEmpty() ? List.of("backtrack") : sweeps;
    List<NamedContender> chosen = Submissions.resolve(named, models, List.of(), task);
    if (chosen.size() > MOST_CONTENDERS) {
      throw new BadInputException("trace takes at most " + MOST_CONTENDERS + " contenders");
    }
    return new Traces(chosen.stream().map(one -> trace(one, task, limits)).toList());
  }

  private static Trace trace(NamedContender named, Task task, Limits limits) {
    Contender contender = Submissions.alone(named, task);
    if (contender instanceof SolverProgram program) {
      return SoloRun.naming(named.name(), () -> Trace.of(program, program.engine(), task, limits));
    }
    if (contender instanceof EngineContender engine) {
      return Trace.of(engine, task, limits);
    }
    throw new BadInputException(named.name() + " cannot be traced. Of models, Choco's can.");
  }

  public List<SoloRun.Finding> findings() {
    return all.stream().flatMap(trace -> trace.finding().stream()).toList();
  }

  public List<String> totals() {
    return all.stream().map(trace -> trace.contender() + ": " + trace.totals()).toList();
  }

  public boolean complete() {
    return all.stream().allMatch(trace -> trace.outcome().isComplete() && !trace.cut());
  }
}
