package queenslab.tools.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import queenslab.core.Square;
import queenslab.tools.trace.HallSets.Line;

/** An immutable set of squares, held as a bitmask of columns for each row. */
final class Squares {
  private final long[] rows;

  Squares(int n, IntToLongFunction columnsOfRow) {
    rows = new long[n];
    Arrays.setAll(rows, columnsOfRow);
  }

  static Squares all(int n) {
    return new Squares(n, row -> (1L << n) - 1);
  }

  int size() {
    return rows.length;
  }

  long columns(int row) {
    return rows[row];
  }

  List<Long> masks() {
    return Arrays.stream(rows).boxed().toList();
  }

  boolean has(Square square) {
    return (rows[square.row()] >>> square.column() & 1) != 0;
  }

  /** From the top, and then from the left. */
  List<Square> list() {
    List<Square> squares = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      for (long rest = rows[row]; rest != 0; rest &= rest - 1) {
        squares.add(new Square(row, Long.numberOfTrailingZeros(rest)));
      }
    }
    return squares;
  }

  List<Square> where(Predicate<Square> test) {
    return list().stream().filter(test).toList();
  }

  /** The squares that are alone in their rows. */
  List<Square> singles() {
    return IntStream.range(0, rows.length)
        .filter(row -> Long.bitCount(rows[row]) == 1)
        .mapToObj(row -> new Square(row, Long.numberOfTrailingZeros(rows[row])))
        .toList();
  }

  Squares inRow(int only) {
    return new Squares(rows.length, row -> row == only ? rows[row] : 0);
  }

  Squares inColumn(int column) {
    return new Squares(rows.length, row -> rows[row] & 1L << column);
  }

  Squares minus(Squares other) {
    return new Squares(rows.length, row -> rows[row] & ~other.rows[row]);
  }

  Squares minus(Collection<Square> squares) {
    Squares rest = new Squares(rows.length, this::columns);
    squares.forEach(square -> rest.rows[square.row()] &= ~(1L << square.column()));
    return rest;
  }

  /** These squares, less the others in the queen's row. */
  Squares withQueen(Square queen) {
    return new Squares(
        rows.length, row -> row == queen.row() ? rows[row] & 1L << queen.column() : rows[row]);
  }

  /** Those of other rows that the queen attacks along these kinds of line. */
  Squares attackedBy(Square queen, List<Line> lines) {
    return new Squares(
        rows.length,
        row -> {
          int down = row - queen.row();
          long attacked =
              bit(queen.column(), lines.contains(Line.COLUMN))
                  | bit(queen.column() - down, lines.contains(Line.RISING_DIAGONAL))
                  | bit(queen.column() + down, lines.contains(Line.FALLING_DIAGONAL));
          return down == 0 ? 0 : rows[row] & attacked;
        });
  }

  private long bit(int column, boolean wanted) {
    return wanted && column >= 0 && column < rows.length ? 1L << column : 0;
  }
}
