package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import queenslab.core.Puzzle;

/** Collects squares that come one at a time, as in "Row 1: column 2", until they are a board. */
final class SquareLines {
  private static final Pattern OTHER_WORD =
      Pattern.compile(
          "(?i)(?<!\\p{L})(?!(?:queens?|rows?|col|cols|columns?|at|in|on|is|to|and|the|no|number"
              + "|placed|goes|position|pos|square)(?!\\p{L}))\\p{L}{2}");

  private final List<Integer> rows = new ArrayList<>();
  private final List<Integer> columns = new ArrayList<>();
  private final Set<Integer> taken = new HashSet<>();
  private String pattern = "";
  private String firstText = "";
  private long firstLine;

  /** Whether a line's last two numbers are a square. One before them may number the queen. */
  static boolean isSquare(Numbers numbers, String text) {
    String own = text.replaceFirst("(?i)^\\D*(?:enter|how many)[^:?]*+[:?]", "");
    return (numbers.size() == 2
            || (numbers.size() == 3 && own.matches("(?is).*(?:queen|row|q\\d).*")))
        && !OTHER_WORD.matcher(own).find();
  }

  /** Whether the square belongs to the board under way. A row that comes again starts the next. */
  boolean continuesWith(Numbers square, boolean nested) {
    return rows.size() < Puzzle.LARGEST_SIZE
        && (nested || (pattern(square).equals(pattern) && !taken.contains(last(square, 2))));
  }

  void add(Numbers square, String text, long line) {
    if (rows.isEmpty()) {
      pattern = pattern(square);
      firstText = text;
      firstLine = line;
    }
    rows.add(last(square, 2));
    columns.add(last(square, 1));
    taken.add(last(square, 2));
  }

  private static int last(Numbers numbers, int back) {
    return numbers.values().get(numbers.size() - back);
  }

  private static String pattern(Numbers square) {
    return square.gaps().get(square.size() - 1);
  }

  List<Integer> rows() {
    return rows;
  }

  List<Integer> columns() {
    return columns;
  }

  String firstText() {
    return firstText;
  }

  long firstLine() {
    return firstLine;
  }
}
