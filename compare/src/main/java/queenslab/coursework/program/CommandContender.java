package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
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
import queenslab.formats.TextFiles;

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
    int n = task.puzzle().size();
    ProgramRun run = start(n, limits);
    String text = text(run);
    // MiniZinc says so when its solver has stopped without an answer, and still exits with 0.
    if (text.contains("=====ERROR=====")) {
      throw new ProgramFailure("its solver ended with =====ERROR=====");
    }
    StopReason reason = text.contains("=====UNKNOWN=====") ? StopReason.GAVE_UP : run.reason();
    long found = reason == StopReason.COMPLETE ? read(text, task, limits, consumer) : 0;
    return new Outcome(reason, found, Map.of(), Duration.ZERO, run.time());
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

  private ProgramRun start(int n, Limits limits) {
    boolean inArguments = arguments.stream().anyMatch(argument -> argument.contains(PLACEHOLDER));
    return ProgramRun.of(
        arguments.stream().map(argument -> argument.replace(PLACEHOLDER, "" + n)).toList(),
        inArguments ? "" : n + "\n",
        limits);
  }

  private static String text(ProgramRun run) {
    try {
      return TextFiles.withoutColours(TextFiles.decode(run.output().readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
      Task other = new Task(Puzzle.of(asked), task.goal(), task.unique());
      return new ProgramOutput(answerIn(text(start(asked, limits))), other).size();
    } catch (ProgramFailure | NoVerdict e) {
      return asked;
    }
  }
}
