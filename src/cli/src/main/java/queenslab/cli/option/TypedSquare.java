package queenslab.cli.option;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;

/**
 * {@code ROW,COL} from 1 with row 1 on top, or a chess square, whose rank counts from the bottom
 * and so has no row until the board's size is known.
 */
record TypedSquare(String text, IntFunction<Square> bySize) {
  static TypedSquare parse(String text) {
    Matcher numbers =
        Pattern.compile("\\(?\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*\\)?").matcher(text.strip());
    Matcher chess =
        Pattern.compile("([a-z])(\\d{1,9})").matcher(text.strip().toLowerCase(Locale.ROOT));
    if (numbers.matches()) {
      int row = Integer.parseInt(numbers.group(1));
      int column = Integer.parseInt(numbers.group(2));
      return new TypedSquare(text, n -> new Square(row - 1, column - 1));
    }
    if (chess.matches()) {
      int file = chess.group(1).charAt(0) - 'a';
      int rank = Integer.parseInt(chess.group(2));
      return new TypedSquare(text, n -> new Square(n - rank, file));
    }
    throw new BadInputException(
        Text.quote(text)
            + " is not a square. Write ROW,COL as in 5,2, or a chess square as in b4.");
  }

  Square on(int n) {
    Square square = bySize.apply(n);
    if (Math.min(square.row(), square.column()) < 0
        || Math.max(square.row(), square.column()) >= n) {
      throw new BadInputException(
          "square " + Text.quote(text) + " is off the board: rows and columns run from 1 to " + n);
    }
    return square;
  }
}
