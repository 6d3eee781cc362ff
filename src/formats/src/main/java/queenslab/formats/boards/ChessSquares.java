package queenslab.formats.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** Reads a board that is written as squares such as b4, whose ranks count from the bottom. */
final class ChessSquares {
  private static final Pattern LINE =
      Pattern.compile("(?i)\\W*+(?:Q?[a-z]\\d{1,2}+(?:\\W++|$)){3,26}+");
  private static final Pattern NAME = Pattern.compile("(?i)([a-z])(\\d++)");

  private ChessSquares() {}

  /** Nothing for any other text, or for a table's header such as {@code q1,q2,q3}. */
  static Optional<WrittenBoard> read(String file, long line, String text) {
    if (!LINE.matcher(text).matches()) {
      return Optional.empty();
    }
    List<MatchResult> names = NAME.matcher(text).results().toList();
    int n = names.size();
    List<Square> queens = names.stream().map(name -> square(name, n)).toList();
    if (queens.stream().map(Square::column).distinct().count() == 1
        && Numbers.countUp(
            names.stream().map(name -> Integer.valueOf(name.group(2))).sorted().toList())) {
      return Optional.empty();
    }
    if (queens.stream().anyMatch(at -> at.row() < 0 || at.row() >= n || at.column() >= n)) {
      throw TextFiles.error(
          file, line, Text.quote(text) + " names a square that a board of " + n + " rows lacks");
    }
    return Optional.of(WrittenBoard.ofSquares("chess squares", n, queens, line));
  }

  private static Square square(MatchResult name, int n) {
    int column = Character.toLowerCase(name.group(1).charAt(0)) - 'a';
    return new Square(n - Integer.parseInt(name.group(2)), column);
  }
}
