package queenslab.handwritten.internal.local;

import java.util.List;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;

/** Local search. */
public final class MinConflictsEngine extends OneBoardEngine {
  @Override
  public String name() {
    return "min-conflicts";
  }

  @Override
  public String summary() {
    return "Local search; one board, and it may give up";
  }

  @Override
  public List<Axis> axes() {
    return List.of(Axis.SEED);
  }

  @Override
  public List<String> sources(Settings settings) {
    return List.of("MinConflicts.java");
  }

  @Override
  public boolean search(Job job) {
    MinConflicts search =
        new MinConflicts(job.squares(), job.settings().number(Axis.SEED), job::shouldStop);
    search.solve().ifPresent(job::found);
    job.add("swaps", search.swaps());
    return false;
  }
}
