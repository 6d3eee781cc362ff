package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Square;
import queenslab.formats.TextFiles;

/**
 * Lines that are n rows of n cells, for a board or a puzzle.
 *
 * @param lines the number of each row's line
 * @param end how many lines it takes up, with the rules between its rows
 */
public record Grid(List<String> rows, List<Long> lines, int end) {
  private static final int MOST_BETWEEN_ROWS = 4;
  private static final String STROKES = "-=+_*~#";
  private static final Pattern RULE =
      Pattern.compile("[-=+_*~#`:|,;\"\\[\\]\\s\\u2013\\u2014\\u2500-\\u257f]*+");

  /** Whether the line has only strokes, none of which stands out. It may still be an empty row. */
  public static boolean isRule(String line) {
    return RULE.matcher(line).matches()
        && (line.strip().length() < 3
            || STROKES.chars().noneMatch(stroke -> standsOnce(stroke, line)));
  }

  static boolean standsOnce(int symbol, String row) {
    return row.indexOf(symbol) >= 0 && row.indexOf(symbol) == row.lastIndexOf(symbol);
  }

  /**
   * The grid that starts on the first of these lines. Rules count as rows only if it needs them.
   *
   * @param cells gives a line's cells, or "" if it is no row
   */
  public static Optional<Grid> at(
      IntFunction<@Nullable Line> lines, Function<String, String> cells) {
    Grid sure = rows(lines, cells, null);
    if (sure.isSquare()) {
      return Optional.of(sure);
    }
    Grid grid = rows(lines, cells, String.join("", sure.rows));
    boolean found =
        grid.isSquare() && (grid.end == 1 || isDrawnWith(grid.rows.get(0), grid.below() + "QxX"));
    return found ? Optional.of(grid) : Optional.empty();
  }

  /** The cells of all rows but the first. */
  String below() {
    return String.join("", rows.subList(1, rows.size()));
  }

  /** The squares whose cells are of a kind. */
  public static List<Square> squares(List<String> rows, IntPredicate kind) {
    int n = rows.size();
    return IntStream.range(0, n * n)
        .filter(at -> kind.test(rows.get(at / n).charAt(at % n)))
        .mapToObj(at -> new Square(at / n, at % n))
        .toList();
  }

  /** As many rows as fit, where a rule is a row if it is drawn with the given symbols. */
  private static Grid rows(
      IntFunction<@Nullable Line> lines, Function<String, String> cells, @Nullable String symbols) {
    List<String> rows = new ArrayList<>();
    List<Long> numbers = new ArrayList<>();
    int width = 1;
    int end = 0;
    for (int at = 0;
        rows.size() < width && at - end <= (rows.isEmpty() ? 0 : MOST_BETWEEN_ROWS);
        at++) {
      Line line = lines.apply(at);
      if (line == null) {
        break;
      }
      boolean rule = isRule(line.text());
      String row = rule && symbols == null ? "" : cells.apply(line.text());
      if (row.length() > TextFiles.LARGEST_DRAWN) {
        break;
      }
      boolean fits = rows.isEmpty() ? !row.isEmpty() : row.length() == width;
      if (fits && (!rule || isDrawnWith(row, symbols + (rows.isEmpty() ? row : rows.get(0))))) {
        width = row.length();
        rows.add(row);
        numbers.add(line.number());
        end = at + 1;
      } else if (!rule) {
        break;
      }
    }
    return new Grid(rows, numbers, end);
  }

  private static boolean isDrawnWith(String row, String symbols) {
    return row.chars().allMatch(cell -> cell == '#' || symbols.indexOf(cell) >= 0);
  }

  private boolean isSquare() {
    return !rows.isEmpty() && rows.size() == rows.get(0).length();
  }
}
