package queenslab.coursework.program;

import java.util.function.IntFunction;
import queenslab.core.Task;

/** What a program is told, and how its output is read. */
public interface Protocol {
  /** The text on its standard input. A task that it could not be told in this way is refused. */
  String input(Task task);

  /**
   * Throws a {@link Trouble} if the output holds no answer to this task.
   *
   * @param outputFor runs the program again, for another size
   */
  Printed read(String output, Task task, IntFunction<String> outputFor);
}
