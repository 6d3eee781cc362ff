package queenslab.core.internal.engine;

import queenslab.core.Task;

/** What holds for any search that starts again from the root. */
public final class Restarts {
  private Restarts() {}

  public static void requireSuited(Settings settings, Task task) {
    UnsupportedException.refuseIf(
        settings.has(Axis.LUBY) && task.goal().wantsAll(),
        "restarts find boards again and would corrupt a count, so 'luby' is for the goal first"
            + " only");
  }
}
