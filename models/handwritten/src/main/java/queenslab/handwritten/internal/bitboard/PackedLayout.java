package queenslab.handwritten.internal.bitboard;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import queenslab.core.Square;

/**
 * Packs a puzzle's open squares into a few words. Each row and each column gets a field with one
 * bit for each of its open squares, and above those a guard bit that is set while the line needs a
 * queen. So every square has two bits, and closed squares take no room: a 56 by 56 benchmark
 * instance fits in about 20 words.
 */
final class PackedLayout {
  /** The attack table grows with the square of this. */
  private static final int MOST_SQUARES = 8192;

  final int words;

  /** In each word, the guard bits and the lowest bits of its fields. */
  final long[] guards;

  final long[] lows;

  /** The state in which every square is open. */
  final long[] start;

  /** By bit position: for a guard, its field's squares; for a square's bit, the square's number. */
  final long[] fieldAt;

  final int[] squareAt;

  /** By square: the words that a queen there leaves standing. */
  final long[][] survivors;

  final Square[] squares;

  static boolean fits(FreeLines lines) {
    int[] sizes =
        IntStream.range(0, 2 * lines.count())
            .map(line -> lines.crossings(line).cardinality())
            .toArray();
    return Arrays.stream(sizes).allMatch(size -> size < Long.SIZE)
        && Arrays.stream(sizes).sum() <= 2 * MOST_SQUARES;
  }

  PackedLayout(FreeLines lines) {
    int k = lines.count();
    int[] lowAt = new int[2 * k];
    int[] guardAt = new int[2 * k];
    int next = 0;
    for (int line = 0; line < 2 * k; line++) {
      int size = lines.crossings(line).cardinality();
      // No field straddles two words.
      lowAt[line] = next % Long.SIZE + size < Long.SIZE ? next : (next / Long.SIZE + 1) * Long.SIZE;
      guardAt[line] = lowAt[line] + size;
      next = guardAt[line] + 1;
    }
    words = (next + Long.SIZE - 1) / Long.SIZE;
    guards = new long[words];
    lows = new long[words];
    start = new long[words];
    fieldAt = new long[words * Long.SIZE];
    squareAt = new int[words * Long.SIZE];
    for (int line = 0; line < 2 * k; line++) {
      int word = guardAt[line] / Long.SIZE;
      guards[word] |= 1L << guardAt[line];
      lows[word] |= 1L << lowAt[line];
      fieldAt[guardAt[line]] = (1L << guardAt[line]) - (1L << lowAt[line]);
      start[word] |= fieldAt[guardAt[line]] | 1L << guardAt[line];
    }
    List<Packed> packed = new ArrayList<>();
    int[] nextBit = lowAt.clone();
    for (int row = 0; row < k; row++) {
      BitSet open = lines.crossings(row);
      for (int column = open.nextSetBit(0); column >= 0; column = open.nextSetBit(column + 1)) {
        squareAt[nextBit[row]] = packed.size();
        squareAt[nextBit[column]] = packed.size();
        Square square = new Square(lines.position(row), lines.position(column));
        packed.add(
            new Packed(square, nextBit[row]++, nextBit[column]++, guardAt[row], guardAt[column]));
      }
    }
    squares = packed.stream().map(Packed::square).toArray(Square[]::new);
    survivors = survivors(packed, lines.boardSize());
  }

  private record Packed(Square square, int rowBit, int columnBit, int rowGuard, int columnGuard) {
    /** Its row, column and two diagonals, numbered apart. */
    int[] lines(int n) {
      int row = square.row();
      int column = square.column();
      return new int[] {row, n + column, 2 * n + row + column, 5 * n + row - column};
    }
  }

  private long[][] survivors(List<Packed> packed, int n) {
    Map<Integer, long[]> bitsOnLine = new HashMap<>();
    for (Packed square : packed) {
      for (int line : square.lines(n)) {
        long[] bits = bitsOnLine.computeIfAbsent(line, key -> new long[words]);
        bits[square.rowBit / Long.SIZE] |= 1L << square.rowBit;
        bits[square.columnBit / Long.SIZE] |= 1L << square.columnBit;
      }
    }
    long[][] table = new long[packed.size()][];
    for (int number = 0; number < table.length; number++) {
      Packed square = packed.get(number);
      long[] left = start.clone();
      for (int line : square.lines(n)) {
        long[] attacked = requireNonNull(bitsOnLine.get(line));
        for (int word = 0; word < words; word++) {
          left[word] &= ~attacked[word];
        }
      }
      left[square.rowGuard / Long.SIZE] &= ~(1L << square.rowGuard);
      left[square.columnGuard / Long.SIZE] &= ~(1L << square.columnGuard);
      table[number] = left;
    }
    return table;
  }
}
