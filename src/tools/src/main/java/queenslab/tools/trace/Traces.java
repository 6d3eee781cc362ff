package queenslab.tools.trace;

import java.util.List;
import java.util.function.Function;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;

/** The recorded searches of some contenders on one task. */
public record Traces(List<Trace> all) {
  private static final int MOST_CONTENDERS = 8;

  /** Each contender is opened when its turn comes. */
  public static Traces of(
      List<NamedContender> chosen,
      Function<NamedContender, Contender> opener,
      Task task,
      Limits limits) {
    if (chosen.size() > MOST_CONTENDERS) {
      throw new BadInputException("trace takes at most " + MOST_CONTENDERS + " contenders");
    }
    return new Traces(chosen.stream().map(one -> trace(opener.apply(one), task, limits)).toList());
  }

  private static Trace trace(Contender contender, Task task, Limits limits) {
    if (contender instanceof EngineContender engine) {
      return Trace.of(engine, task, limits);
    }
    EngineContender engine =
        ((SuppliedContender) contender)
            .engine()
            .orElseThrow(
                () ->
                    new BadInputException(
                        contender.name() + " cannot be traced. Of models, Choco's can."));
    return Unanswered.naming(contender.name(), () -> Trace.of(contender, engine, task, limits));
  }

  public List<SoloRun.Wrong> findings() {
    return all.stream().flatMap(trace -> trace.finding().stream()).toList();
  }

  public List<String> totals() {
    return all.stream().map(trace -> trace.contender() + ": " + trace.totals()).toList();
  }

  public boolean complete() {
    return all.stream().allMatch(trace -> trace.outcome().isComplete() && !trace.cut());
  }
}
