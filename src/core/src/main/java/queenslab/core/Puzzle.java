package queenslab.core;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * An n by n board with its givens: queens that are already placed, and squares that must stay
 * empty. Givens that contradict each other make a valid puzzle with no solution.
 *
 * @param size n, from 1 to {@link #LARGEST_SIZE}
 * @param queens the placed queens; sorted and freed of repeats on construction
 * @param blocked the blocked squares; likewise
 */
public record Puzzle(int size, List<Square> queens, List<Square> blocked) {
  public static final int LARGEST_SIZE = 10_000_000;

  public Puzzle {
    if (size < 1 || size > LARGEST_SIZE) {
      throw new BadInputException(
          String.format(Locale.ROOT, "n must be from 1 to %,d, not %d", LARGEST_SIZE, size));
    }
    queens = onBoard(size, queens);
    blocked = onBoard(size, blocked);
  }

  /** The empty board. */
  public static Puzzle of(int size) {
    return new Puzzle(size, List.of(), List.of());
  }

  /** This puzzle with more placed queens. */
  public Puzzle withQueens(Square... more) {
    return new Puzzle(size, Stream.concat(queens.stream(), Stream.of(more)).toList(), blocked);
  }

  /** This puzzle with more blocked squares. */
  public Puzzle withBlocked(Square... more) {
    return new Puzzle(size, queens, Stream.concat(blocked.stream(), Stream.of(more)).toList());
  }

  public boolean hasGivens() {
    return !queens.isEmpty() || !blocked.isEmpty();
  }

  public boolean isBlocked(int row, int column) {
    return !blocked.isEmpty() && Collections.binarySearch(blocked, new Square(row, column)) >= 0;
  }

  private static List<Square> onBoard(int size, List<Square> squares) {
    for (Square square : squares) {
      if (Math.min(square.row(), square.column()) < 0
          || Math.max(square.row(), square.column()) >= size) {
        throw new BadInputException(
            "square " + square + " is off the board: rows and columns run from 1 to " + size);
      }
    }
    return squares.stream().sorted().distinct().toList();
  }
}
