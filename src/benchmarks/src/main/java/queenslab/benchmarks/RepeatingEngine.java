package queenslab.benchmarks;

import java.util.List;
import queenslab.core.Contender;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;

/** Counts 20 or 23 times over with another engine, so that two contenders differ by just 15%. */
public final class RepeatingEngine implements Engine {
  private enum Inner {
    BACKTRACK,
    CHOCO
  }

  private enum Work {
    USUAL,
    MORE
  }

  @Override
  public String name() {
    return "repeat";
  }

  @Override
  public String summary() {
    return "Does a known amount of work";
  }

  @Override
  public List<Axis> axes() {
    return List.of(Axis.of("engine", Inner.class), Axis.of("work", Work.class));
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    Contender inner = Contender.parse(Axis.word(settings.get(Inner.class)));
    int times = settings.get(Work.class) == Work.USUAL ? 20 : 23;
    return new SearchPlan(
        settings,
        Capacity.ofRows(Long.SIZE),
        List.of(),
        SearchPlan.Tree.OPAQUE,
        job -> {
          long found = 0;
          for (int time = 0; time < times; time++) {
            found += inner.run(task).found();
          }
          job.counted(found / times);
          return true;
        });
  }
}
