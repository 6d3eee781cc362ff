package queenslab.coursework.program;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;

/**
 * A program that is judged by all that it has printed by its end or its limit. Its time is that of
 * the whole process, and reading its output comes after.
 */
public final class PrintingProgram implements Work {
  /** Stands for n in a command line. */
  public static final String N = "{n}";

  /** A program that was stopped may have printed a flood, of which this much is read. */
  private static final int MOST_READ_OF_A_FLOOD = 1 << 14;

  private static final int MOST_LINES_DROPPED = 20;

  private final Place place;
  private final List<String> line;
  private final Protocol protocol;
  private final Set<String> remarks = new LinkedHashSet<>();
  private int ownSize;

  public PrintingProgram(Place place, List<String> line, Protocol protocol) {
    this.place = place;
    this.line = line;
    this.protocol = protocol;
  }

  void remark(String text) {
    remarks.add(text);
  }

  @Override
  public Facts facts() {
    return Facts.of(remarks);
  }

  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    String input = protocol.input(task);
    if (ownSize > 0 && ownSize != task.puzzle().size()) {
      throw Trouble.writtenFor(ownSize);
    }
    ProgramRun run = start(task.puzzle().size(), input, limits);
    // MiniZinc says so when its solver has stopped without an answer, and still exits with 0.
    if (run.output().contains("=====ERROR=====")) {
      throw new Trouble(Trouble.Kind.CRASHED, "its solver ended with =====ERROR=====");
    }
    if (run.output().contains("=====UNKNOWN=====")) {
      return Work.outcome(StopReason.GAVE_UP, 0, run.time());
    }
    if (run.reason() == StopReason.CANCELLED) {
      return Work.outcome(run.reason(), 0, run.time());
    }
    // An exit status with nothing on standard error may be its way to say that it found no board.
    boolean endedWell =
        run.reason() == StopReason.COMPLETE
            && run.trouble()
                .map(how -> how.kind() == Trouble.Kind.EXITED && run.errors().isBlank())
                .orElse(true);
    Optional<Printed> printed =
        endedWell ? Optional.of(read(run.output(), task, limits)) : rightAnswer(run, task, limits);
    if (printed.isEmpty()) {
      return cutShort(run, task, limits, consumer);
    }
    if ((run.trouble().isPresent() || !endedWell) && remarks.size() < 2) {
      String endless = "it never ended, so it was stopped at the time limit";
      remarks.add(
          "After its answer " + run.trouble().map(Trouble::firstLine).orElse(endless) + ".");
    }
    Outcome whole = Work.outcome(StopReason.COMPLETE, printed.get().total(), run.time());
    return Work.deliver(printed.get().boards(), whole, limits, consumer);
  }

  private ProgramRun start(int n, String input, Limits limits) {
    return ProgramRun.of(place, lineFor(n), input, limits);
  }

  private List<String> lineFor(int n) {
    return line.stream().map(word -> word.replace(N, "" + n)).toList();
  }

  private Printed read(String text, Task task, Limits limits) {
    try {
      return protocol.read(text, task, n -> start(n, n + "\n", limits).output());
    } catch (Trouble trouble) {
      ownSize = trouble.size();
      throw trouble;
    }
  }

  /** How a program ends takes nothing from a right answer that it has already given. */
  private Optional<Printed> rightAnswer(ProgramRun run, Task task, Limits limits) {
    String text = run.output();
    // A loop that goes on prompting when the input has ended has answered before its second prompt.
    if (isFlood(run, task.puzzle().size())) {
      text = text.substring(0, Math.max(0, text.indexOf(text.substring(0, 8), 1)));
    }
    AnswerChecker checker = new AnswerChecker(task, true, limits::isCancelled);
    return readIfPossible(text, task, limits)
        .filter(printed -> !printed.silent() && checker.accepts(printed.boards(), printed.total()));
  }

  /** Whether it had to be stopped, after printing more than all the boards would take in boxes. */
  private static boolean isFlood(ProgramRun run, int n) {
    double boards = PublishedCounts.of(n, false).orElse(Long.MAX_VALUE);
    double room = MOST_READ_OF_A_FLOOD + boards * 16 * (n + 1) * (n + 1);
    int length = run.output().length();
    return length >= Running.MOST_OUTPUT_BYTES / 4
        || (run.reason() == StopReason.TIME_LIMIT && length > room);
  }

  /** The boards that it had printed are still evidence. Repeats say more than the flood of them. */
  private Outcome cutShort(ProgramRun run, Task task, Limits limits, Consumer<Board> consumer) {

    List<Board> boards = boardsSoFar(run.output(), task, limits);
    if (boards.isEmpty() && isFlood(run, task.puzzle().size()) && waitsForInput(task, limits)) {
      throw new Trouble(
          Trouble.Kind.WANTS_MORE, "it wanted more than n, and kept asking when its input ended");
    }
    if (run.trouble().isPresent() && Set.copyOf(boards).size() == boards.size()) {
      throw run.trouble().get();
    }
    boards.forEach(consumer);
    return Work.outcome(StopReason.TIME_LIMIT, boards.size(), limits.time().orElse(run.time()));
  }

  /** Whether there is no flood as long as its input stays open. */
  private boolean waitsForInput(Task task, Limits limits) {
    try (Running running = new Running(place, lineFor(task.puzzle().size()))) {
      running.send(protocol.input(task), false);
      // It takes a second to see that a program is idle.
      Limits longer = limits.withTime(limits.time().orElse(Duration.ZERO).plusSeconds(5));
      running.await(
          longer, () -> running.isIdle() || running.output().size() > MOST_READ_OF_A_FLOOD);
      return running.isIdle();
    }
  }

  /** The last board may be half drawn, so lines are dropped until the rest can be read. */
  private List<Board> boardsSoFar(String text, Task task, Limits limits) {
    int end = text.lastIndexOf('\n', MOST_READ_OF_A_FLOOD);
    for (int left = Math.min(MOST_LINES_DROPPED, 2 * task.puzzle().size());
        left > 0 && end > 0;
        left--) {
      Optional<Printed> printed = readIfPossible(text.substring(0, end), task, limits);
      if (printed.isPresent()) {
        // With no valid board among them, they may be the steps of a search that is still going.
        List<Board> all = printed.get().boards();
        boolean anyValid =
            all.stream().anyMatch(one -> AnswerChecker.isSolution(task.puzzle(), one));
        return anyValid ? all.subList(0, all.size() - 1) : List.of();
      }
      end = text.lastIndexOf('\n', end - 1);
    }
    return List.of();
  }

  private Optional<Printed> readIfPossible(String text, Task task, Limits limits) {
    try {
      return Optional.of(read(text, task, limits));
    } catch (Trouble trouble) {
      if (trouble.kind() == Trouble.Kind.OTHER_SIZE) {
        throw trouble;
      }
      return Optional.empty();
    }
  }
}
