package queenslab.tools.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a text trace as a doubting student would, crossing squares off a board of its own. It knows
 * only the words, and tests each claim by its definition or by trying every board.
 */
final class TraceReader {
  /** Counted from 1, as in the text. */
  record Cell(int row, int column) {
    boolean attacks(Cell other) {
      int down = Math.abs(row - other.row);
      int across = Math.abs(column - other.column);
      return !equals(other) && (down == 0 || across == 0 || down == across);
    }

    int on(String line) {
      return switch (line) {
        case "row" -> row;
        case "column" -> column;
        case "rising" -> row + column;
        default -> row - column;
      };
    }
  }

  private static final Pattern CELL = Pattern.compile("\\((\\d+),(\\d+)\\)");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Map<String, Pattern> PATTERNS = new HashMap<>();

  private final int n;
  private final Deque<Set<Cell>> above = new ArrayDeque<>();
  private final List<Cell> path = new ArrayList<>();
  private final Set<Cell> givens = new HashSet<>();
  private Set<Cell> left = new HashSet<>();
  private List<List<Cell>> solutions = List.of();
  private Matcher found = CELL.matcher("");

  /** The squares that are left at each picture of the board. */
  final List<Set<Cell>> pictures = new ArrayList<>();

  TraceReader(int n) {
    this.n = n;
    IntStream.range(0, n * n).forEach(i -> left.add(new Cell(i / n + 1, i % n + 1)));
  }

  void read(String line) {
    List<Cell> cells = cells(line);
    if (is(line, "node \\d+: (place a queen on|rule out) .*")) {
      Cell cell = cells.get(0);
      boolean placed = found.group(1).startsWith("place");
      solutions = line.startsWith("node 2:") ? boards(left) : solutions;
      above.push(left);
      left = placed ? with(cell) : new HashSet<>(left);
      path.add(placed ? cell : new Cell(0, 0));
      if (!placed) {
        assertThat(left.remove(cell)).isTrue();
      }
    } else if (is(line, "backtrack from .*")) {
      goUp();
    } else if (is(line, "given: a queen on .*")) {
      givens.addAll(cells);
    } else if (is(line, "given: no queen on .*")) {
      cells.forEach(left::remove);
    } else if (is(line, "force .*: row (\\d+) has one square left")) {
      assertThat(on("row", List.of(number(1)))).isEqualTo(cells);
    } else if (is(line, "prune ([^:]*): (.*)")) {
      List<Cell> crossed = cells(found.group(1));
      String why = found.group(2);
      assertThat(!crossed.isEmpty() && left.containsAll(crossed)).isTrue();
      assertThat(crossed).allMatch(rulesOut(why));
      crossed.forEach(left::remove);
    } else if (is(line, "reject .*: attacked by .*")) {
      assertThat(path.contains(cells.get(1)) || givens.contains(cells.get(1))).isTrue();
      assertThat(cells.get(1).attacks(cells.get(0))).isTrue();
    } else if (is(line, "reject .*: blocked")) {
      assertThat(left).doesNotContain(cells.get(0));
    } else if (is(line, "fail: (.*?)( \\((constraint|variable).*)?")) {
      checkDeadEnd(found.group(1));
    } else if (is(line, "jump back to (.*): .* is due to (.*), so moving (.*) cannot help")) {
      checkJump(numbers(found.group(1)), numbers(found.group(2)), numbers(found.group(3)));
    } else if (is(line, "nothing to search: .*")) {
      assertThat(boards(left).stream().filter(board -> board.containsAll(givens))).isEmpty();
    } else {
      assertThat(is(line, "node 1: start|prune nothing|board: [ \\d]+")).isTrue();
    }
  }

  /** Each mark of a picture agrees with the squares that have been crossed off so far. */
  void look(List<String> rows) {
    Set<Cell> drawn = new HashSet<>();
    for (int i = 0; i < n * n; i++) {
      if ("oQG".indexOf(rows.get(i / n).charAt(2 * (i % n))) >= 0) {
        drawn.add(new Cell(i / n + 1, i % n + 1));
      }
    }
    assertThat(drawn).isEqualTo(left);
    pictures.add(drawn);
  }

  private Predicate<Cell> rulesOut(String why) {
    List<Cell> named = cells(why);
    if (is(why, "attacked by the (given |forced )?queen on .*")) {
      Cell queen = named.get(0);
      if ("given ".equals(found.group(1))) {
        assertThat(givens).contains(queen);
      } else {
        assertThat(on("row", List.of(queen.row()))).isEqualTo(named);
        assertThat(path.contains(queen) || givens.contains(queen))
            .isEqualTo(found.group(1) == null);
      }
      return queen::attacks;
    }
    if (is(why, "column (\\d+) has one square left, .*")) {
      assertThat(on("column", List.of(number(1)))).isEqualTo(named);
      return cell -> cell.row() == named.get(0).row() && !named.contains(cell);
    }
    if (is(why, "(row|column)s (.*) use up (?:the )?(row|column|rising|falling)(.*)")) {
      String owner = found.group(1);
      String line = found.group(3);
      List<Integer> owners = numbers(found.group(2));
      List<Integer> lines =
          named.isEmpty()
              ? numbers(found.group(4))
              : named.stream().map(cell -> cell.on(line)).toList();
      assertThat(lines).hasSize(Set.copyOf(owners).size());
      assertThat(on(owner, owners)).allMatch(cell -> lines.contains(cell.on(line)));
      return cell -> lines.contains(cell.on(line)) && !owners.contains(cell.on(owner));
    }
    if (is(why, "a queen there would attack every square left in row (\\d+)")) {
      List<Cell> row = on("row", List.of(number(1)));
      return cell -> !row.isEmpty() && row.stream().allMatch(cell::attacks);
    }
    assertThat(is(why, "symmetry breaking, as a board with a queen there .* after its (.*)"))
        .isTrue();
    String image = found.group(1);
    return cell -> allComeAfter(with(cell), image);
  }

  private void checkDeadEnd(String why) {
    List<Cell> named = cells(why);
    if (is(why, "row (\\d+) has no value left")) {
      assertThat(on("row", List.of(number(1)))).isEmpty();
    } else if (is(why, "row (\\d+) has no safe square")) {
      assertThat(on("row", List.of(number(1))))
          .allMatch(cell -> path.stream().anyMatch(cell::attacks));
    } else if (is(why, "no row can take column (\\d+)")) {
      assertThat(on("column", List.of(number(1)))).isEmpty();
    } else if (is(why, "the .* clashes with the .*")) {
      assertThat(on("row", named.stream().map(Cell::row).toList())).hasSameElementsAs(named);
      assertThat(named.get(0).attacks(named.get(1))).isTrue();
    } else if (is(why, "(row|column)s? (.*) have only (\\d+) (row|column|rising|falling).*")) {
      List<Integer> owners = numbers(found.group(2));
      String line = found.group(4);
      assertThat(on(found.group(1), owners).stream().map(cell -> cell.on(line)).distinct())
          .hasSize(number(3))
          .hasSizeLessThan(owners.size());
    } else {
      assertThat(is(why, "symmetry breaking, as any board here would come after its (.*)"))
          .isTrue();
      assertThat(allComeAfter(left, found.group(1))).isTrue();
    }
  }

  /** The blamed queens alone leave no board, and the jump passes over none of them. */
  private void checkJump(List<Integer> target, List<Integer> blamed, List<Integer> skipped) {
    List<Cell> culprits = path.stream().filter(queen -> blamed.contains(queen.row())).toList();
    assertThat(solutions).noneMatch(board -> board.containsAll(culprits));
    assertThat(skipped).noneMatch(blamed::contains);
    for (int i = skipped.size() - 1; i >= 0; i--) {
      assertThat(path.get(path.size() - 1).row()).isEqualTo(skipped.get(i));
      goUp();
    }
    assertThat(path.stream().skip(Math.max(0, path.size() - 1)).map(Cell::row)).isEqualTo(target);
  }

  private void goUp() {
    left = above.pop();
    path.remove(path.size() - 1);
  }

  /** Diagonals play no part in this claim, so it is tried on every permutation that fits. */
  private boolean allComeAfter(Set<Cell> squares, String image) {
    List<List<Cell>> all = new ArrayList<>();
    extend(List.of(), squares, false, all);
    UnaryOperator<Cell> turn = images().get(image);
    return all.stream().allMatch(board -> comesAfter(board, turn));
  }

  private Map<String, UnaryOperator<Cell>> images() {
    int m = n + 1;
    return Map.of(
        "left-right mirror image", c -> new Cell(c.row, m - c.column),
        "top-bottom mirror image", c -> new Cell(m - c.row, c.column),
        "half turn", c -> new Cell(m - c.row, m - c.column),
        "reflection in the falling diagonal", c -> new Cell(c.column, c.row),
        "reflection in the rising diagonal", c -> new Cell(m - c.column, m - c.row),
        "quarter turn clockwise", c -> new Cell(c.column, m - c.row),
        "quarter turn anticlockwise", c -> new Cell(m - c.column, c.row));
  }

  private boolean comesAfter(List<Cell> board, UnaryOperator<Cell> turn) {
    int[] image = new int[n];
    board.stream().map(turn).forEach(cell -> image[cell.row() - 1] = cell.column());
    return Arrays.compare(board.stream().mapToInt(Cell::column).toArray(), image) > 0;
  }

  private List<List<Cell>> boards(Set<Cell> squares) {
    List<List<Cell>> all = new ArrayList<>();
    extend(List.of(), squares, true, all);
    return all;
  }

  private void extend(List<Cell> start, Set<Cell> squares, boolean safe, List<List<Cell>> all) {
    if (start.size() == n) {
      all.add(start);
    }
    for (int column = 1; column <= n; column++) {
      Cell next = new Cell(start.size() + 1, column);
      if (squares.contains(next)
          && start.stream().noneMatch(safe ? next::attacks : c -> c.column() == next.column())) {
        List<Cell> longer = new ArrayList<>(start);
        longer.add(next);
        extend(longer, squares, safe, all);
      }
    }
  }

  private Set<Cell> with(Cell queen) {
    assertThat(left.contains(queen)).isTrue();
    Set<Cell> rest = new HashSet<>(left);
    rest.removeIf(cell -> cell.row() == queen.row() && !cell.equals(queen));
    return rest;
  }

  private List<Cell> on(String line, List<Integer> numbers) {
    return left.stream().filter(cell -> numbers.contains(cell.on(line))).toList();
  }

  private boolean is(String text, String pattern) {
    found = PATTERNS.computeIfAbsent(pattern, Pattern::compile).matcher(text);
    return found.matches();
  }

  private int number(int group) {
    return Integer.parseInt(found.group(group));
  }

  private static List<Integer> numbers(String text) {
    return NUMBER.matcher(text).results().map(r -> Integer.valueOf(r.group())).toList();
  }

  private static List<Cell> cells(String text) {
    return CELL.matcher(text)
        .results()
        .map(r -> new Cell(Integer.parseInt(r.group(1)), Integer.parseInt(r.group(2))))
        .toList();
  }
}
