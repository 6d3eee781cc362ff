package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.Status;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/**
 * A user's program, which is given n and prints a count or boards. Its time is that of the whole
 * process, and reading its output comes after.
 */
public final class CommandContender extends Submission {
  private static final String PLACEHOLDER = "{n}";

  private final List<String> arguments;
  private final @Nullable String answer;
  private final Set<String> remarks = new LinkedHashSet<>();

  /** {@code answer} picks out the part of the output that is read, if that is not all of it. */
  public CommandContender(String name, List<String> arguments, @Nullable String answer) {
    super(name);
    this.arguments = arguments;
    this.answer = answer;
  }

  @Override
  protected boolean streamsBoards() {
    return false;
  }

  @Override
  protected List<String> remarks() {
    return List.copyOf(remarks);
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    requirePlainTask(task, "a command");
    ProgramRun run = start(task, limits);
    String text = answerOf(run);
    // MiniZinc says so when its solver has stopped without an answer, and still exits with 0.
    if (text.contains("=====ERROR=====")) {
      throw new ProgramFailure("its solver ended with =====ERROR=====");
    }
    StopReason reason = text.contains("=====UNKNOWN=====") ? StopReason.GAVE_UP : run.reason();
    if (run.failure().isPresent()) {
      String failure = run.failure().get();
      if (run.crashed() && !isRight(text, task)) {
        throw new ProgramFailure(failure);
      }
      String first = failure.lines().findFirst().orElse("");
      remarks.add(
          "After its answer "
              + (first.matches(".*(?:EOF|NoSuchElement).*") ? "it wanted more input: " : "")
              + first
              + ".");
    } else if (reason == StopReason.TIME_LIMIT && isRight(text, task)) {
      remarks.add(
          "After its answer it never ended, so it was stopped. Its time is up to the answer.");
      reason = StopReason.COMPLETE;
    }
    long found = reason == StopReason.COMPLETE ? read(text, task, limits, consumer) : 0;
    Duration time = reason == StopReason.TIME_LIMIT ? limits.time().orElse(run.time()) : run.time();
    return new Outcome(reason, found, Map.of(), Duration.ZERO, time);
  }

  /**
   * A loop that goes on prompting when the input has ended has answered before its second prompt.
   */
  private static String answerOf(ProgramRun run) {
    String text = run.output();
    boolean flood = text.length() > (ProgramRun.MOST_OUTPUT_MEGABYTES << 20) / 4 && run.crashed();
    return flood ? text.substring(0, Math.max(0, text.indexOf(text.substring(0, 8), 1))) : text;
  }

  /** Whether the text already holds a right answer, for n or for a size of its own. */
  private boolean isRight(String text, Task task) {
    try {
      ProgramOutput output = new ProgramOutput(answerIn(text), task);
      int own = output.size();
      return own == task.puzzle().size() ? output.isRight() : isRight(text, sized(task, own));
    } catch (ProgramFailure | NoVerdict e) {
      return false;
    }
  }

  private static Task sized(Task task, int n) {
    return new Task(Puzzle.of(n), task.goal(), task.unique());
  }

  private long read(String text, Task task, Limits limits, Consumer<Board> consumer) {
    int n = task.puzzle().size();
    try {
      ProgramOutput output = new ProgramOutput(answerIn(text), task);
      requireSizeN(output, task, limits);
      long found = output.found();
      output
          .saysNone()
          .ifPresent(
              said -> remarks.add("For n = " + n + " " + said + ", which is read as no board."));
      output.boards().forEach(consumer);
      return found;
    } catch (NoVerdict e) {
      if (n == 1 && e.status() == Status.NOT_UNDERSTOOD) {
        throw new UnsupportedException(
            "a board of one square cannot be told from a count or a word");
      }
      throw e;
    }
  }

  private ProgramRun start(Task task, Limits limits) {
    int n = task.puzzle().size();
    return ProgramRun.of(
        arguments.stream().map(argument -> argument.replace(PLACEHOLDER, "" + n)).toList(),
        n + "\n",
        limits,
        text -> isRight(text, task));
  }

  /** What the pattern's first group matches, or else the whole of it, a match to a line. */
  private String answerIn(String text) {
    if (answer == null) {
      return text;
    }
    String found =
        Pattern.compile(answer, Pattern.MULTILINE)
            .matcher(text)
            .results()
            .map(
                match ->
                    Objects.requireNonNullElse(match.group(Math.min(1, match.groupCount())), "")
                        + "\n")
            .collect(joining());
    if (!found.isEmpty() || text.isBlank()) {
      return found;
    }
    return text.lines()
        .filter(ProgramOutput.DENIAL.asPredicate())
        .findFirst()
        .orElseThrow(
            () ->
                NoVerdict.notUnderstood("--answer matches nothing in " + Text.quote(text.strip())));
  }

  /** Boards for another size are no mistake if the program prints them whatever n is. */
  private void requireSizeN(ProgramOutput output, Task task, Limits limits) {
    int n = task.puzzle().size();
    int own = output.size();
    boolean fixed =
        own != n && own >= 4 && sizeAnswered(own == n + 1 ? n + 2 : n + 1, task, limits) == own;
    if (fixed && output.boards().isEmpty()) {
      throw NoVerdict.unchecked(
          "it ignores n and prints only a count, which is the one for n = "
              + own
              + ". A constant is no evidence, so make it read n or print its boards");
    }
    if (fixed) {
      remarks.add("It ignores n, and its boards are for n = " + own + ".");
      throw writtenFor(own);
    }
    if (own != n && !output.boards().isEmpty()) {
      throw NoVerdict.notUnderstood("its boards have " + own + " values or rows, and not " + n);
    }
  }

  private int sizeAnswered(int asked, Task task, Limits limits) {
    try {
      Task other = sized(task, asked);
      return new ProgramOutput(answerIn(answerOf(start(other, limits))), other).size();
    } catch (ProgramFailure | NoVerdict e) {
      return asked;
    }
  }
}
