package queenslab.coursework.program;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/**
 * For a program that was set no format: it gets n, and its output is read as well as can be.
 *
 * @param pattern picks out the part of the output that is read, if that is not all of it
 * @param mayIgnoreN false if the program is known to work on the size that it is given
 */
public record FreeOutput(@Nullable String pattern, boolean mayIgnoreN) implements Protocol {
  @Override
  public String input(Task task) {
    Work.requirePlainTask(task, "a program");
    return task.puzzle().size() + "\n";
  }

  /** Boards for another size are no mistake if the program prints them whatever n is. */
  @Override
  public Printed read(String text, Task task, IntFunction<String> outputFor) {

    int n = task.puzzle().size();
    try {
      ProgramOutput output = new ProgramOutput(answerIn(text, task), task);
      int own = output.size();
      int other = own == n + 1 ? n + 2 : n + 1;
      if (mayIgnoreN && own != n && own >= 4 && sizeAnswered(other, task, outputFor) == own) {
        String count = "it ignores n and prints only a count, which is the one for n = " + own;
        throw output.hasBoards()
            ? Trouble.writtenFor(own)
            : new Trouble(Trouble.Kind.NO_EVIDENCE, count + ". A constant is no evidence");
      }
      if (own != n && output.hasBoards()) {
        throw ProgramOutput.unreadable("its boards have " + own + " values or rows, and not " + n);
      }
      return output.answer();
    } catch (Trouble trouble) {
      if (n == 1 && trouble.kind() == Trouble.Kind.UNREADABLE) {
        throw new Trouble(
            Trouble.Kind.UNSUPPORTED,
            "a board of one square cannot be told from a count or a word");
      }
      throw trouble;
    }
  }

  private int sizeAnswered(int asked, Task task, IntFunction<String> outputFor) {
    try {
      Task other = new Task(Puzzle.of(asked), task.goal(), task.unique());
      return new ProgramOutput(answerIn(outputFor.apply(asked), other), other).size();
    } catch (Trouble unread) {
      return asked;
    }
  }

  /** What the pattern's first group matches, or else the whole of it, a match to a line. */
  private String answerIn(String text, Task task) {
    if (pattern == null) {
      return text;
    }
    StringBuilder found = new StringBuilder();
    Matcher match = Pattern.compile(pattern, Pattern.MULTILINE).matcher(text);
    while (match.find()) {
      found.append(Objects.toString(match.group(Math.min(1, match.groupCount())), "")).append('\n');
    }
    boolean solvable = PublishedCounts.of(task.puzzle().size(), false).orElse(1) > 0;
    if (found.isEmpty() && !text.isBlank() && solvable) {
      throw ProgramOutput.unreadable("--answer matches nothing in " + Text.quote(text.strip()));
    }
    return found.toString();
  }
}
