package queenslab.formats;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;

/** Reads a puzzle from a file. The content decides the format, whatever the file is called. */
public final class PuzzleFiles {
  public static final int MOST_MEGABYTES = 32;
  public static final int LARGEST_DRAWN = 5000;

  /** Comments in Essence Prime ($), MiniZinc and ASP (%), and as people write them anywhere (#). */
  private static final Pattern COMMENT =
      Pattern.compile("(?s)/\\*.*?(?:\\*/|\\z)|%\\*.*?(?:\\*%|\\z)|(?:[$%]|#(?!const))[^\\n]*+");

  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:letting\\s|language\\s|#const\\s|\\w++[ \\t]*+=|[a-z]\\w*+\\()");

  private PuzzleFiles() {}

  /**
   * A file's puzzle.
   *
   * @param notes what a user should know about how the file was read
   */
  public record Reading(Puzzle puzzle, List<String> notes) {}

  /** {@code diagonals} says how many of an excluded-diagonals file's pairs to take. */
  public static Reading read(Path file, OptionalInt diagonals) {
    return parse(file.toString(), TextFiles.read(file, MOST_MEGABYTES), diagonals);
  }

  public static Reading parse(String name, String raw, OptionalInt diagonals) {
    if (raw.chars().anyMatch(TextFiles::isBinary)) {
      throw new BadInputException(name + ": this is not a text file");
    }
    // Comments keep their line ends, so that line numbers stay true.
    String text =
        COMMENT
            .matcher(TextFiles.withoutColours(raw).replace('\u00a0', ' '))
            .replaceAll(comment -> comment.group().replaceAll("[^\\n]", ""));
    if (text.isBlank()) {
      throw new BadInputException(name + ": the file has no puzzle in it");
    }
    boolean drawn =
        text.lines()
            .map(String::strip)
            .anyMatch(
                line ->
                    GridRow.isFen(line)
                        || (line.length() > 1
                            && !GridRow.isRule(line)
                            && !line.matches("[,;\\s]*")
                            && GridRow.parse(line).isPresent()));
    if (STATEMENT.matcher(text).find() && !drawn) {
      return new Statements(new Tokens(name, text)).read(diagonals);
    }
    if (diagonals.isPresent()) {
      throw Statements.noDiagonals(name);
    }
    return drawing(name, text.lines().toList());
  }

  private static Reading drawing(String name, List<String> lines) {
    List<GridRow> rows = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    int lastLine = 1;
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1).strip();
      Optional<GridRow> row = GridRow.parse(line);
      if (line.matches("[,;\\s]*") || (GridRow.isRule(line) && !isDashedRow(line, lines))) {
        continue;
      }
      if (GridRow.isFen(line)) {
        try {
          rows.addAll(GridRow.parseFen(line));
        } catch (BadInputException e) {
          throw TextFiles.error(name, number, String.valueOf(e.getMessage()));
        }
      } else if (row.isPresent()) {
        rows.add(row.get());
      } else if ((rows.isEmpty() || rows.size() == rows.get(0).width())
          && line.matches(".*\\p{L}.*")
          && !line.matches("(.*[._]){3}.*")) {
        notes.add(name + ", line " + number + ": read as a title: " + Text.quote(line));
        continue;
      } else {
        throw TextFiles.error(
            name,
            number,
            Text.quote(line) + " is not a row of Q (queen), x (blocked) and . (open)");
      }
      lastLine = number;
      int n = rows.get(0).width();
      if (n > LARGEST_DRAWN || rows.get(rows.size() - 1).width() != n || rows.size() > n) {
        String cause =
            rows.size() > n
                ? "the board is " + n + " wide, so it ends before this row"
                : "this row is not " + n + " squares wide, as the first is";
        throw TextFiles.error(
            name,
            number,
            n > LARGEST_DRAWN
                ? "a drawn board may be at most " + Text.number(LARGEST_DRAWN) + " wide"
                : cause);
      }
    }
    if (rows.isEmpty()) {
      throw TextFiles.error(
          name,
          1,
          "no puzzle found. The formats are .param, .dzn, ASP facts, FEN and a grid of Q, x and"
              + " dots");
    }
    if (rows.size() < rows.get(0).width()) {
      throw TextFiles.error(
          name,
          lastLine,
          "the board is "
              + rows.get(0).width()
              + " wide but ends after "
              + Text.count(rows.size(), "row"));
    }
    return new Reading(new Puzzle(rows.size(), squares(rows, 'Q'), squares(rows, 'x')), notes);
  }

  /** A line of dashes or of empty boxes is a row when the other rows are drawn in the same way. */
  private static boolean isDashedRow(String line, List<String> lines) {
    List<String> marked =
        lines.stream()
            .map(String::strip)
            .filter(other -> !GridRow.isRule(other) && GridRow.parse(other).isPresent())
            .limit(1)
            .toList();
    if (GridRow.parse(line).isEmpty() || marked.isEmpty()) {
      return GridRow.parse(line).isPresent();
    }
    return line.chars().allMatch(symbol -> marked.get(0).indexOf(symbol) >= 0)
        && GridRow.parse(line)
            .map(GridRow::width)
            .equals(GridRow.parse(marked.get(0)).map(GridRow::width));
  }

  private static List<Square> squares(List<GridRow> rows, char symbol) {
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column : rows.get(row).columnsOf(symbol)) {
        squares.add(new Square(row, column));
      }
    }
    return squares;
  }
}
