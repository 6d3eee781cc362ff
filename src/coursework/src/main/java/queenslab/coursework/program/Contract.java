package queenslab.coursework.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import queenslab.compare.results.Instance;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;

/**
 * The format that an assignment sets for programs. Nothing in it is guessed.
 *
 * @param withPuzzle whether the puzzle's rows follow n
 * @param besideAModel whether its model is judged too. Lines of text are then passed over.
 */
public record Contract(boolean withPuzzle, boolean besideAModel) implements Protocol {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}");

  @Override
  public String input(Task task) {
    Puzzle puzzle = task.puzzle();
    int n = puzzle.size();
    if (!withPuzzle) {
      return n + "\n";
    }
    List<String> rows =
        puzzle.hasGivens()
            ? Instance.of("", puzzle).drawing()
            : Collections.nCopies(n, ".".repeat(n));
    return n + "\n" + String.join("\n", rows) + "\n";
  }

  @Override
  public Printed read(String output, Task task, IntFunction<String> outputFor) {
    int n = task.puzzle().size();
    boolean counting = task.goal() == Goal.COUNT;
    List<String> lines = output.lines().map(String::strip).toList();
    List<long[]> answers = new ArrayList<>();
    String stray = null;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String[] words = line.replaceAll("[\\[\\](){},]", " ").strip().split("\\s+", -1);
      boolean fits = counting ? words.length == 1 && answers.isEmpty() : words.length == n;
      if (fits && Stream.of(words).allMatch(NUMBER.asMatchPredicate())) {
        answers.add(Stream.of(words).mapToLong(Long::parseLong).toArray());
      } else if (stray == null) {
        String wanted =
            counting ? "the one number that is wanted" : "a board of " + Text.count(n, "column");
        stray = "line %s of its output is not %s: %s".formatted(at + 1, wanted, Text.quote(line));
      }
    }
    if (stray != null && (!besideAModel || answers.isEmpty())) {
      throw new Trouble(Trouble.Kind.BAD_OUTPUT, stray);
    }
    if (counting || answers.isEmpty()) {
      return new Printed(List.of(), answers.isEmpty() ? 0 : answers.get(0)[0], answers.isEmpty());
    }
    boolean anyFromZero = answers.stream().anyMatch(columns -> has(columns, 0));
    List<Board> boards = answers.stream().map(columns -> board(columns, anyFromZero)).toList();
    return new Printed(boards, task.goal().wantsAll() ? boards.size() : 1, false);
  }

  /** A solution shows what it counts from, because it has a queen in every column. */
  private static Board board(long[] columns, boolean othersFromZero) {
    int base = has(columns, 0) || (othersFromZero && !has(columns, columns.length)) ? 0 : 1;
    return Board.of(
        LongStream.of(columns)
            .mapToInt(at -> (int) Math.max(-1, Math.min(columns.length, at - base)))
            .toArray());
  }

  private static boolean has(long[] columns, long value) {
    return LongStream.of(columns).anyMatch(at -> at == value);
  }
}
