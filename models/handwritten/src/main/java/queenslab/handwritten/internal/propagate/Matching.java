package queenslab.handwritten.internal.propagate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Domain consistency for one allDifferent, after Régin, "A filtering algorithm for constraints of
 * difference in CSPs" (1994). A solution of the constraint matches each row with a line of its own.
 * Given one such matching, a row can take another row's line just when the displaced row can move
 * on in turn: round a cycle back to the first, or along a path to a spare line.
 */
final class Matching {
  private final Domains domains;
  private final int n;
  private final int[] offset;

  /** The row that each line is matched with. Spare lines have the extra vertex {@code n}. */
  private final int[] owner;

  /** An edge from one row to another says that the first could take the second's line. */
  private final BitSet[] edges;

  Matching(Lines lines, Domains domains) {
    this.domains = domains;
    n = domains.rows();
    offset = IntStream.range(0, n).map(row -> lines.offset(row, n)).toArray();
    owner = new int[2 * n];
    edges = new BitSet[n + 1];
    Arrays.fill(owner, n);
    Arrays.setAll(edges, vertex -> new BitSet());
  }

  boolean propagate() {
    for (int row = 0; row < n; row++) {
      if (!augment(row, new BitSet())) {
        return false;
      }
    }
    for (int row = 0; row < n; row++) {
      for (int column = domains.min(row); column >= 0; column = domains.next(row, column + 1)) {
        edges[row].set(owner[column + offset[row]]);
      }
    }
    // With edges from the spare lines back to every row, each path to them is a cycle too.
    edges[n].set(0, n);
    int[] component = StrongComponents.of(edges);
    for (int row = 0; row < n; row++) {
      for (int column = domains.min(row); column >= 0; column = domains.next(row, column + 1)) {
        if (component[row] != component[owner[column + offset[row]]]) {
          domains.remove(row, column);
        }
      }
    }
    return true;
  }

  /** Finds a line for the row, moving other rows if none is spare. */
  private boolean augment(int row, BitSet visited) {
    visited.set(row);
    for (boolean displace : new boolean[] {false, true}) {
      for (int column = domains.min(row); column >= 0; column = domains.next(row, column + 1)) {
        int line = column + offset[row];
        if (owner[line] == n
            || (displace && !visited.get(owner[line]) && augment(owner[line], visited))) {
          owner[line] = row;
          return true;
        }
      }
    }
    return false;
  }
}
