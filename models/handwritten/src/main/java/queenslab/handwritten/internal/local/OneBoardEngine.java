package queenslab.handwritten.internal.local;

import java.util.Optional;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Settings;

/** An engine that finds one board in linear time and memory, and can neither count nor refute. */
abstract class OneBoardEngine implements Engine {
  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return Capacity.ofRows(Puzzle.LARGEST_SIZE);
  }

  @Override
  public Optional<String> objection(Settings settings, Task task) {
    return task.goal() == Goal.FIRST
        ? Optional.empty()
        : Optional.of("it finds one board and cannot enumerate, so it is for the goal first only");
  }
}
