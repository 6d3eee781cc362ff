package queenslab.coursework.program;

import java.util.function.IntFunction;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.coursework.work.Work;

/** What a program is told, and how its output is read. */
public interface Protocol {
  /** Refuses a task that the program could not be told. */
  default void require(Task task) {
    Work.requirePlainTask(task, "a program");
  }

  /** The text on its standard input. */
  String input(Puzzle puzzle);

  /**
   * Throws a {@link Trouble} if the output holds no answer to this task.
   *
   * @param outputFor runs the program again, for another size
   */
  Printed read(String output, Task task, IntFunction<String> outputFor);
}
