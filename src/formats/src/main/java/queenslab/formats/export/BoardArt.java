package queenslab.formats.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** Draws boards, as text and as SVG. */
public final class BoardArt {
  public static final int CELL = 30;

  private static final String SVG =
      """
      <svg xmlns="http://www.w3.org/2000/svg" class="board" role="img" aria-label="board" \
      viewBox="0 0 %1$s %1$s">%2$s</svg>\
      """;
  private static final String SQUARES =
      "<rect width=\"%1$s\" height=\"%1$s\" fill=\"#f3e6cf\"/><path d=\"%2$s\" fill=\"#cfb08a\"/>";
  private static final String BLOCKED =
      "<path d=\"%1$sh30v30h-30z\" fill=\"#4a4f57\"/>"
          + "<path d=\"%1$sm9 9l12 12m0-12l-12 12\" stroke=\"#c9ced6\" stroke-width=\"2\"/>";
  private static final String QUEEN =
      "<path d=\"%sm7 25l-4-16 7 7 5-12 5 12 7-7-4 16z\" fill=\"%s\"/>";

  private BoardArt() {}

  /**
   * A string for each row: {@code Q} a queen, {@code *} a marked queen, {@code x} blocked, {@code
   * .} empty.
   */
  public static List<String> rows(Board board, Puzzle puzzle, Collection<Square> marked) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < board.size(); row++) {
      StringBuilder cells = new StringBuilder();
      for (int column = 0; column < board.size(); column++) {
        char queen = marked.contains(new Square(row, column)) ? '*' : 'Q';
        cells.append(
            board.column(row) == column ? queen : puzzle.isBlocked(row, column) ? 'x' : '.');
      }
      rows.add(cells.toString());
    }
    return rows;
  }

  public static List<String> rows(Board board) {
    return rows(board, Puzzle.of(board.size()), List.of());
  }

  /** The rows with spaces between the squares, and marked queens in brackets. */
  public static String text(List<String> rows, String indent) {
    return rows.stream()
        .map(row -> (indent + row.replace("", " ").replace(" * ", "[Q]")).stripTrailing() + "\n")
        .collect(joining());
  }

  /** A whole SVG element. */
  public static String svg(List<String> rows) {
    return SVG.formatted(rows.size() * CELL, svgShapes(rows));
  }

  /** The squares and queens, from the origin. Queens are shapes, so that they need no font. */
  public static String svgShapes(List<String> rows) {
    StringBuilder dark = new StringBuilder();
    StringBuilder pieces = new StringBuilder();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.size(); column++) {
        String at = "M" + column * CELL + " " + row * CELL;
        char cell = rows.get(row).charAt(column);
        dark.append((row + column) % 2 == 1 ? at + "h30v30h-30z" : "");
        if (cell == 'x') {
          pieces.append(BLOCKED.formatted(at));
        } else if (cell != '.') {
          pieces.append(QUEEN.formatted(at, cell == '*' ? "#d1242f" : "#1f2328"));
        }
      }
    }
    return SQUARES.formatted(rows.size() * CELL, dark) + pieces;
  }
}
