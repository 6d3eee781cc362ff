package queenslab.handwritten.internal.propagate;

import java.util.BitSet;
import queenslab.core.internal.board.OpenSquares;

/** The columns that each row's queen may still take. The search copies it in place of undoing. */
final class Domains {
  private final int n;
  private final int wordsPerRow;
  private final long[] bits;
  private final int[] sizes;

  /** Fixed rows whose attacks have yet to be removed from the other rows. */
  private final BitSet newlyFixed = new BitSet();

  private long removals;

  Domains(OpenSquares squares) {
    n = squares.size();
    wordsPerRow = (n + Long.SIZE - 1) / Long.SIZE;
    bits = new long[n * wordsPerRow];
    sizes = new int[n];
    for (int row = 0; row < n; row++) {
      for (int column : squares.columns(row)) {
        bits[word(row, column)] |= 1L << column;
        sizes[row]++;
      }
      newlyFixed.set(row, sizes[row] == 1);
    }
  }

  Domains(Domains other) {
    n = other.n;
    wordsPerRow = other.wordsPerRow;
    bits = other.bits.clone();
    sizes = other.sizes.clone();
    newlyFixed.or(other.newlyFixed);
  }

  int rows() {
    return n;
  }

  int size(int row) {
    return sizes[row];
  }

  boolean contains(int row, int column) {
    return column >= 0 && column < n && (bits[word(row, column)] & 1L << column) != 0;
  }

  /** The row's lowest value that is at least {@code from}, or -1. */
  int next(int row, int from) {
    for (int column = from; column < n; column = (column / Long.SIZE + 1) * Long.SIZE) {
      long rest = bits[word(row, column)] >>> column;
      if (rest != 0) {
        return column + Long.numberOfTrailingZeros(rest);
      }
    }
    return -1;
  }

  int min(int row) {
    return next(row, 0);
  }

  /** The row's value that has this many below it. */
  int ranked(int row, int rank) {
    int column = min(row);
    for (int i = 0; i < rank; i++) {
      column = next(row, column + 1);
    }
    return column;
  }

  int max(int row) {
    int column = n - 1;
    while (!contains(row, column)) {
      column--;
    }
    return column;
  }

  /** Removes a value if it is there. Returns false if the row has none left. */
  boolean remove(int row, int column) {
    if (contains(row, column)) {
      bits[word(row, column)] &= ~(1L << column);
      removals++;
      newlyFixed.set(row, --sizes[row] == 1);
    }
    return sizes[row] > 0;
  }

  /** Leaves the row just its values from low to high. */
  void keep(int row, int low, int high) {
    for (int column = min(row); column >= 0; column = next(row, column + 1)) {
      if (column < low || column > high) {
        remove(row, column);
      }
    }
  }

  /** Takes a row off the list of the newly fixed, or returns -1. */
  int takeNewlyFixed() {
    int row = newlyFixed.nextSetBit(0);
    if (row >= 0) {
      newlyFixed.clear(row);
    }
    return row;
  }

  /** Grows whenever a value is removed, which is how a fixpoint is recognised. */
  long removals() {
    return removals;
  }

  /** One bitmask for each row, on boards of up to 64 columns. */
  long[] masks() {
    return bits.clone();
  }

  private int word(int row, int column) {
    return row * wordsPerRow + column / Long.SIZE;
  }
}
