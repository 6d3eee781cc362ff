package queenslab.handwritten.internal.bitboard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import queenslab.core.Square;

/**
 * Packs a puzzle's open squares into a few words. Each row and each column gets a field with one
 * bit for each of its open squares, and above those a guard bit that is set while the line needs a
 * queen. So every square has two bits, and closed squares take no room: a 56 by 56 benchmark
 * instance fits in about 15 words.
 */
final class PackedLayout {
  /** A row, a column and two diagonals meet on each square. */
  private static final int DIRECTIONS = 4;

  /** The attack tables grow with the square of this. */
  private static final int MOST_SQUARES = 8192;

  final int words;

  /** In each word, the guard bits and the lowest bits of its fields. */
  final long[] guards;

  final long[] lows;

  /** The state in which every square is open. */
  final long[] start;

  /** In each word, the squares' bits in the rows' fields. */
  final long[] rowBits;

  /** By a guard's position: its field's squares. */
  final long[] fieldAt;

  /** By bit position: the number of a guard's line, or of a square. */
  final int[] numberAt;

  /** By line: its guard's position. */
  final int[] guardOf;

  /** By square: its row, column and diagonals, packed for {@link #line}. */
  final long[] linesOf;

  /** The diagonals are numbered after the lines. */
  final int linesAndDiagonals;

  /** By square: the words that a queen there leaves standing. */
  final long[][] survivors;

  /** By square: the bits of the other squares that a queen there attacks. */
  final long[][] attacked;

  final Square[] squares;

  static boolean fits(FreeLines lines) {
    int[] sizes = lines.sizes();
    return Arrays.stream(sizes).allMatch(size -> size < Long.SIZE)
        && Arrays.stream(sizes).sum() <= 2 * MOST_SQUARES;
  }

  PackedLayout(FreeLines lines) {
    int k = lines.count();
    int[] lowAt = new int[2 * k];
    guardOf = new int[2 * k];
    int next = 0;
    for (int line = 0; line < 2 * k; line++) {
      int size = lines.crossings(line).cardinality();
      // No field straddles two words.
      lowAt[line] = next % Long.SIZE + size < Long.SIZE ? next : (next / Long.SIZE + 1) * Long.SIZE;
      guardOf[line] = lowAt[line] + size;
      next = guardOf[line] + 1;
    }
    words = (next + Long.SIZE - 1) / Long.SIZE;
    guards = new long[words];
    lows = new long[words];
    start = new long[words];
    rowBits = new long[words];
    fieldAt = new long[words * Long.SIZE];
    numberAt = new int[words * Long.SIZE];
    for (int line = 0; line < 2 * k; line++) {
      int word = guardOf[line] / Long.SIZE;
      numberAt[guardOf[line]] = line;
      guards[word] |= 1L << guardOf[line];
      lows[word] |= 1L << lowAt[line];
      fieldAt[guardOf[line]] = (1L << guardOf[line]) - (1L << lowAt[line]);
      start[word] |= fieldAt[guardOf[line]] | 1L << guardOf[line];
      rowBits[word] |= line < k ? fieldAt[guardOf[line]] : 0;
    }
    List<Packed> packed = new ArrayList<>();
    int[] nextBit = lowAt.clone();
    for (int row = 0; row < k; row++) {
      BitSet open = lines.crossings(row);
      for (int column = open.nextSetBit(0); column >= 0; column = open.nextSetBit(column + 1)) {
        numberAt[nextBit[row]] = packed.size();
        numberAt[nextBit[column]] = packed.size();
        Square square = new Square(lines.position(row), lines.position(column));
        packed.add(new Packed(square, nextBit[row]++, nextBit[column]++, row, column));
      }
    }
    squares = packed.stream().map(Packed::square).toArray(Square[]::new);
    // Diagonals are numbered as they are met, as a huge board may have only a few open squares.
    Map<Integer, Long> diagonals = new HashMap<>();
    linesOf =
        packed.stream().mapToLong(each -> lines(each, lines.boardSize(), diagonals)).toArray();
    linesAndDiagonals = 2 * k + diagonals.size();
    survivors = survivors(packed);
    attacked = new long[squares.length][];
    Arrays.setAll(attacked, square -> attacked(packed.get(square), survivors[square]));
  }

  private record Packed(Square square, int rowBit, int columnBit, int row, int column) {}

  private long lines(Packed packed, int n, Map<Integer, Long> diagonals) {
    Function<Integer, Long> next = diagonal -> (long) guardOf.length + diagonals.size();
    Square square = packed.square;
    long rising = diagonals.computeIfAbsent(square.row() + square.column(), next);
    long falling = diagonals.computeIfAbsent(square.row() - square.column() - n, next);
    return packed.row | (long) packed.column << 16 | rising << 32 | falling << 48;
  }

  /** A square's row, column, rising or falling diagonal, for a direction from 0 to 3. */
  static int line(long lines, int direction) {
    return (char) (lines >>> (16 * direction));
  }

  private long[][] survivors(List<Packed> packed) {
    long[][] bitsOnLine = new long[linesAndDiagonals][words];
    for (int number = 0; number < squares.length; number++) {
      Packed square = packed.get(number);
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        long[] bits = bitsOnLine[line(linesOf[number], direction)];
        bits[square.rowBit / Long.SIZE] |= 1L << square.rowBit;
        bits[square.columnBit / Long.SIZE] |= 1L << square.columnBit;
      }
    }
    for (int line = 0; line < guardOf.length; line++) {
      bitsOnLine[line][guardOf[line] / Long.SIZE] |= 1L << guardOf[line];
    }
    long[][] table = new long[packed.size()][];
    for (int number = 0; number < table.length; number++) {
      table[number] = start.clone();
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        long[] closed = bitsOnLine[line(linesOf[number], direction)];
        for (int word = 0; word < words; word++) {
          table[number][word] &= ~closed[word];
        }
      }
    }
    return table;
  }

  private long[] attacked(Packed square, long[] survivors) {
    long[] bits = new long[words];
    Arrays.setAll(bits, word -> ~(survivors[word] | guards[word]));
    bits[square.rowBit / Long.SIZE] &= ~(1L << square.rowBit);
    bits[square.columnBit / Long.SIZE] &= ~(1L << square.columnBit);
    return bits;
  }
}
