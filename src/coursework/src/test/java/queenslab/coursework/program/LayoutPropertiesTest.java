package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;

/** Right and damaged outputs, in many layouts and with any words around them. */
class LayoutPropertiesTest {
  private static final List<Function<int[], String>> LAYOUTS =
      List.of(
          Arrays::toString,
          list("", " ", "", 1),
          list("", ",", "", 1),
          list("(", ", ", ")", 1),
          list("[", " ", " ]", 0),
          list("q = array1d(1..9, [", ", ", "]);\n----------", 1),
          list("[\n  ", ",\n  ", "\n]", 0),
          list("columns: ", " -> ", "", 1),
          list("", "\n", "\n", 1),
          list("", "\n", "", 0),
          pairs("(%d,%d)", " ", 0),
          pairs("%d %d", " ", 1),
          pairs("%d %d", "\n", 1),
          pairs("q[%d]=%d", ", ", 0),
          pairs("Row %d: column %d", "\n", 1),
          pairs("Queen %1$d is at (%1$d, %2$d)", "\n", 0),
          pairs("r%d c%d", "\n", 1),
          at -> each(at.length, " ", row -> "" + (char) ('a' + at[row]) + (row + 1)),
          grid("", "Q", ".", "", ""),
          grid("", "Q", "-", " ", "\n"),
          grid("", "1", "0", " ", " "),
          grid("", "2", "1", "\t", ""),
          grid("[", "True", "False", ", ", "]"),
          grid("['", "X", "O", "', '", "']"),
          grid("", "*", "-", "", ""),
          grid("", "Q", "", ",", ""),
          grid("", "♛", " ", "", ""),
          grid("", "👑", "⬜", "", ""),
          grid("|", " 1 ", "   ", "|", "|\n+---+---+"),
          grid("[", "Q", " ", "][", "]"),
          grid("", "Q1", "--", " ", ""),
          at -> each(at.length, "\n", row -> row + 1 + " | " + row(at, row, "Q", ".", " ")),
          at -> "[" + each(at.length, ", ", row -> "'" + row(at, row, "Q", ".", "") + "'") + "]");

  private static final List<String> GREETINGS =
      List.of(
          "",
          "Starting solver\n",
          "Enter n: ",
          "enter number",
          "Board size? ",
          "=== N-Queens, first try ===\n",
          "Initial step of Random Example v2.1\n",
          "Bitte N eingeben:\n",
          "Solving for n = N...\n");
  private static final List<String> HEADINGS =
      List.of("", "", "\n", "Solution %d:\n", "--- Board #%d ---\n", "Lösung %d\n\n");
  private static final List<String> ENDINGS =
      List.of("", "Total: %d\n", "Found %d solutions in 0.25 s\n", "Took 12 ms\n", "Bye!\n");
  private static final List<List<int[]>> SOLUTIONS =
      IntStream.rangeClosed(0, 7).mapToObj(n -> solutions(new int[n], 0)).toList();

  @Property(seed = "11", tries = 400)
  void aRightOutputIsRight(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 4 + random.nextInt(4);
    Goal goal = random.nextBoolean() ? Goal.BOARDS : Goal.FIRST;
    String text = output(boards(n, goal, random), random);
    assertThat(Verdicts.of(text, n, goal)).as(text).isEqualTo("right");
  }

  @Property(seed = "12", tries = 400)
  void aMisplacedQueenIsNeverRight(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 4 + random.nextInt(4);
    Goal goal = random.nextBoolean() ? Goal.BOARDS : Goal.FIRST;
    List<int[]> boards = boards(n, goal, random);
    int[] board = boards.get(random.nextInt(boards.size()));
    int row = random.nextInt(n);
    board[row] = (board[row] + 1 + random.nextInt(n - 1)) % n;
    String text = output(boards, random);
    assertThat(Verdicts.of(text, n, goal))
        .as(text)
        .matches(goal.wantsAll() ? "WRONG.*" : "(WRONG|NOT).*");
  }

  @Property(seed = "13", tries = 200)
  void aLostOrRepeatedBoardIsNeverRight(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 4 + random.nextInt(4);
    List<int[]> boards = boards(n, Goal.BOARDS, random);
    boards.remove(1 + random.nextInt(boards.size() - 1));
    if (random.nextBoolean()) {
      boards.add(boards.get(0));
    }
    String text = output(boards, random);
    assertThat(Verdicts.of(text, n, Goal.BOARDS)).as(text).startsWith("WRONG");
  }

  private static List<int[]> boards(int n, Goal goal, Random random) {
    List<int[]> all = new ArrayList<>(SOLUTIONS.get(n).stream().map(int[]::clone).toList());
    return goal.wantsAll() || random.nextBoolean() ? all : List.of(pick(all, random));
  }

  private static String output(List<int[]> boards, Random random) {
    Function<int[], String> layout = pick(LAYOUTS, random);
    String heading = pick(HEADINGS, random);
    return pick(GREETINGS, random).replace("= N", "= " + boards.get(0).length)
        + each(
            boards.size(),
            "",
            at -> heading.formatted(at + 1) + layout.apply(boards.get(at)) + "\n")
        + pick(ENDINGS, random).formatted(boards.size());
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Function<int[], String> list(String left, String between, String right, int base) {
    return at -> left + each(at.length, between, row -> "" + (at[row] + base)) + right;
  }

  private static Function<int[], String> pairs(String format, String between, int base) {
    return at -> each(at.length, between, row -> format.formatted(row + base, at[row] + base));
  }

  private static Function<int[], String> grid(
      String left, String queen, String empty, String between, String right) {
    return at -> each(at.length, "\n", row -> left + row(at, row, queen, empty, between) + right);
  }

  private static String row(int[] at, int row, String queen, String empty, String between) {
    return each(at.length, between, column -> column == at[row] ? queen : empty);
  }

  private static String each(int count, String between, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(between));
  }

  private static List<int[]> solutions(int[] at, int row) {
    if (row == at.length) {
      boolean valid = row > 0 && AnswerChecker.isSolution(Puzzle.of(row), Board.of(at));
      return valid ? List.<int[]>of(at.clone()) : List.of();
    }
    List<int[]> found = new ArrayList<>();
    for (at[row] = 0; at[row] < at.length; at[row]++) {
      if (IntStream.range(0, row).noneMatch(above -> at[above] == at[row])) {
        found.addAll(solutions(at, row + 1));
      }
    }
    return found;
  }
}
