package queenslab.compare.internal.entry;

import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.formats.BoardReader;

/**
 * A user's program, which is given n and prints a count or boards. Its time is that of the whole
 * process, and reading its output comes after.
 */
record CommandContender(String name, List<String> arguments) implements Contender {
  private static final String PLACEHOLDER = "{n}";

  @Override
  public String expandedName() {
    return name;
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    if (task.puzzle().hasGivens()) {
      throw new UnsupportedException(
          "a command is given only n, so it cannot take placed queens or blocked squares");
    }
    int n = task.puzzle().size();
    boolean inArguments = arguments.stream().anyMatch(argument -> argument.contains(PLACEHOLDER));
    ProgramRun run =
        ProgramRun.of(
            arguments.stream().map(argument -> argument.replace(PLACEHOLDER, "" + n)).toList(),
            inArguments ? "" : n + "\n",
            limits);
    long found = run.reason() == StopReason.COMPLETE ? read(run.output(), task, consumer) : 0;
    return new Outcome(
        run.reason(),
        task.goal() == Goal.FIRST ? Math.min(1, found) : found,
        Map.of(),
        Duration.ZERO,
        run.time());
  }

  private static long read(InputStream output, Task task, Consumer<Board> consumer) {
    int n = task.puzzle().size();
    AtomicLong boards = new AtomicLong();
    BoardReader.Summary summary;
    try {
      summary =
          BoardReader.read(
              "its output",
              output,
              new BoardReader.Options(OptionalInt.of(n), OptionalInt.empty(), false),
              written -> {
                if (written.defect().isPresent()) {
                  throw new ProgramFailure(
                      "it prints an invalid board on line "
                          + written.line()
                          + ": "
                          + written.defect().get());
                }
                boards.incrementAndGet();
                consumer.accept(written.board());
              });
    } catch (BadInputException e) {
      throw new ProgramFailure(String.valueOf(e.getMessage()));
    }
    if (boards.get() > 0) {
      // Some programs print the count and then just one board as an example.
      boolean countGiven =
          boards.get() == 1 && summary.loneNumbers().size() == 1 && task.goal() == Goal.COUNT;
      return countGiven ? count(summary.loneNumbers()) : boards.get();
    }
    if (n == 1 && summary.loneNumbers().equals(List.of("0"))) {
      throw new UnsupportedException(
          "for n = 1 the output 0 could be a count, or a board counted from 0");
    }
    return count(
        summary.loneNumbers().isEmpty()
            ? numbersIn(summary.lastHeading(), n)
            : summary.loneNumbers());
  }

  /** The numbers of a line such as "8 queens: 92 solutions", less a mention of n. */
  private static List<String> numbersIn(String heading, int n) {
    List<String> numbers =
        new ArrayList<>(
            Pattern.compile("\\d++(?:,\\d{3})*+")
                .matcher(heading)
                .results()
                .map(number -> number.group().replace(",", ""))
                .toList());
    if (numbers.size() > 1 || heading.matches("(?i).*\\bno\\b.*")) {
      numbers.remove("" + n);
    }
    return numbers;
  }

  private static long count(List<String> numbers) {
    if (numbers.size() > 1 || !numbers.stream().allMatch(number -> number.matches("\\d{1,18}"))) {
      throw new ProgramFailure(
          "its output is neither boards nor one count: it has the numbers "
              + Text.quote(String.join(", ", numbers)));
    }
    return numbers.isEmpty() ? 0 : Long.parseLong(numbers.get(0));
  }
}
