package queenslab.handwritten.internal.local;

import java.util.List;
import java.util.Optional;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.engine.Settings;

/** Writes a board down, with no search. */
public final class ConstructEngine extends OneBoardEngine {
  @Override
  public String name() {
    return "construct";
  }

  @Override
  public String summary() {
    return "The closed form; one board, no givens";
  }

  @Override
  public List<Axis> axes() {
    return List.of();
  }

  @Override
  public Optional<String> objection(Settings settings, Task task) {
    return task.puzzle().hasGivens()
        ? Optional.of("the closed form cannot respect placed queens or blocked squares")
        : super.objection(settings, task);
  }

  @Override
  public List<String> sources(Settings settings) {
    return List.of("ClosedForm.java");
  }

  @Override
  public boolean search(Job job) {
    ClosedForm.board(job.size()).ifPresent(job::found);
    return false;
  }
}
