package queenslab.handwritten.internal.local;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How many queens stand on each diagonal. Nearly all hold none or one, so a bit each is enough,
 * with the few extra queens in a map. At a million rows the bits fit in cache where counters would
 * not.
 */
final class Diagonals {
  private final int n;
  private final BitSet taken;
  private final BitSet crowded;
  private final Map<Integer, Integer> extra = new HashMap<>();

  Diagonals(int n) {
    this.n = n;
    taken = new BitSet(4 * n + 1);
    crowded = new BitSet(4 * n + 1);
    clear();
  }

  void clear() {
    extra.clear();
    for (BitSet bits : List.of(taken, crowded)) {
      bits.clear();
      // BitSet rescans from the top on each clear(bit). A bit at the very top ends that at once.
      bits.set(4 * n);
    }
  }

  boolean isClear(int row, int column) {
    return !taken.get(rising(row, column)) && !taken.get(falling(row, column));
  }

  /** The queens that share a diagonal with the one on this square. */
  int othersOn(int row, int column) {
    return extraOn(rising(row, column)) + extraOn(falling(row, column));
  }

  void add(int row, int column) {
    add(rising(row, column));
    add(falling(row, column));
  }

  private void add(int diagonal) {
    if (taken.get(diagonal)) {
      crowded.set(diagonal);
      extra.merge(diagonal, 1, Integer::sum);
    }
    taken.set(diagonal);
  }

  void remove(int row, int column) {
    remove(rising(row, column));
    remove(falling(row, column));
  }

  private void remove(int diagonal) {
    if (!crowded.get(diagonal)) {
      taken.clear(diagonal);
    } else if (extra.merge(diagonal, -1, Integer::sum) == 0) {
      extra.remove(diagonal);
      crowded.clear(diagonal);
    }
  }

  private int extraOn(int diagonal) {
    return crowded.get(diagonal) ? extra.getOrDefault(diagonal, 0) : 0;
  }

  private static int rising(int row, int column) {
    return row + column;
  }

  private int falling(int row, int column) {
    return 3 * n + row - column;
  }
}
