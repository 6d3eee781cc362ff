package queenslab.tools.trace;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;

/**
 * One line of a trace, and what a picture of it shows.
 *
 * @param crossed the squares that it removes or rejects
 * @param marked the squares that it argues from
 * @param attacker the queen that attacks the crossed squares, or else the marked ones
 */
public record Reason(
    String text, List<Square> crossed, List<Square> marked, @Nullable Square attacker) {

  static Reason of(String text) {
    return of(text, List.of());
  }

  static Reason of(String text, List<Square> marked) {
    return new Reason(text, List.of(), marked, null);
  }

  /** Empty if no square is crossed. */
  static Optional<Reason> prune(
      List<Square> crossed, String why, List<Square> marked, @Nullable Square attacker) {
    return crossed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Reason("prune " + words(crossed) + ": " + why, crossed, marked, attacker));
  }

  static String words(List<Square> squares) {
    return squares.stream().map(Square::toString).collect(joining(" "));
  }

  /** As in "row 2" or "rows 2, 3 and 5", from numbers that count from 0. */
  static String numbered(String noun, Collection<Integer> numbers) {
    return noun
        + (numbers.size() == 1 ? " " : "s ")
        + Text.list(numbers.stream().map(number -> String.valueOf(number + 1)).toList(), "and");
  }

  /** The line along which a queen attacks a square, or "" if she does not. */
  static String line(Square queen, Square square) {
    int rows = Math.abs(queen.row() - square.row());
    int columns = Math.abs(queen.column() - square.column());
    return columns == 0 ? "column" : rows == columns ? "diagonal" : rows == 0 ? "row" : "";
  }
}
