package queenslab.handwritten.internal.textbook;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.function.IntUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.board.OpenSquares;
import queenslab.handwritten.internal.SearchTree;

/**
 * A variable for each row and a constraint for each pair of rows, with the queens placed so far.
 * The level of a queen is its place in the order of the search, from 0.
 */
final class BinaryModel {
  final int n;

  /** The columns that the givens leave to each row. */
  final BitSet[] domains;

  final int[] queen;

  /** The rows by level. Those from the current level on have no queen yet. */
  private final int[] rowAt;

  private final boolean firstFail;
  private final SearchTree tree;
  long checks;
  long revisions;

  BinaryModel(OpenSquares squares, boolean firstFail, SearchTree tree) {
    this.firstFail = firstFail;
    this.tree = tree;
    n = squares.size();
    queen = new int[n];
    rowAt = IntStream.range(0, n).toArray();
    domains = new BitSet[n];
    for (int row = 0; row < n; row++) {
      domains[row] = new BitSet(n);
      Arrays.stream(squares.columns(row)).forEach(domains[row]::set);
    }
  }

  /** A domain's columns from the left, for as long as the search may go on. */
  Iterable<Integer> values(BitSet domain) {
    return () ->
        new Iterator<>() {
          private int next = domain.nextSetBit(0);

          @Override
          public boolean hasNext() {
            return next >= 0 && tree.goOn();
          }

          @Override
          public Integer next() {
            int column = next;
            next = domain.nextSetBit(column + 1);
            return column;
          }
        };
  }

  /** One consistency check: whether two queens share neither a column nor a diagonal. */
  boolean check(int row, int column, int otherRow, int otherColumn) {
    checks++;
    return column != otherColumn && Math.abs(column - otherColumn) != Math.abs(row - otherRow);
  }

  /** The first level from {@code from} whose queen attacks the square, or else {@code level}. */
  int firstClash(int row, int column, int from, int level) {
    int past = from;
    while (past < level && check(row, column, rowAt[past], queen[rowAt[past]])) {
      past++;
    }
    return past;
  }

  /**
   * Removes a row's values that have no support in another row, and tells whether there were any.
   */
  boolean revise(BitSet[] current, int row, int other) {
    revisions++;
    boolean revised = false;
    for (int a = current[row].nextSetBit(0); a >= 0; a = current[row].nextSetBit(a + 1)) {
      int b = current[other].nextSetBit(0);
      while (b >= 0 && !check(row, a, other, b)) {
        b = current[other].nextSetBit(b + 1);
      }
      if (b < 0) {
        current[row].clear(a);
        revised = true;
      }
    }
    return revised;
  }

  /** A copy of the domains, in which the row has just this column. */
  BitSet[] assign(BitSet[] current, int row, int column) {
    BitSet[] next = new BitSet[n];
    Arrays.setAll(next, each -> each == row ? new BitSet() : (BitSet) current[each].clone());
    next[row].set(column);
    return next;
  }

  /** The future rows: those that have no queen yet at this level, from the top. */
  int[] rowsAfter(int level) {
    int[] rows = Arrays.copyOfRange(rowAt, level + 1, n);
    Arrays.sort(rows);
    return rows;
  }

  /** The row for this level, in a search that keeps its domains up to date. */
  int selectRow(int level, BitSet[] current) {
    return selectRow(level, row -> current[row].cardinality());
  }

  /**
   * The same for a search that only looks back. First-fail pays in checks to count safe squares.
   */
  int selectRow(int level) {
    return selectRow(
        level,
        row -> {
          IntStream columns = domains[row].stream();
          return (int) columns.filter(column -> firstClash(row, column, 0, level) == level).count();
        });
  }

  private int selectRow(int level, IntUnaryOperator size) {
    if (firstFail) {
      Arrays.sort(rowAt, level, n);
      int best = level;
      int least = Integer.MAX_VALUE;
      for (int i = level; i < n && least > 0; i++) {
        int values = size.applyAsInt(rowAt[i]);
        if (values < least) {
          least = values;
          best = i;
        }
      }
      int row = rowAt[best];
      System.arraycopy(rowAt, level, rowAt, level + 1, best - level);
      rowAt[level] = row;
    }
    return rowAt[level];
  }

  /** Reports that this level's row ran out because of the queens at the culprits' levels alone. */
  void deadEnd(int level, BitSet culprits) {
    if (culprits.length() < level) {
      tree.jump(rowAt[level], () -> culprits.stream().mapToObj(past -> rowAt[past]).toList());
    }
  }

  /** Every level up to and including this one. */
  static BitSet levelsUpTo(int level) {
    BitSet levels = new BitSet();
    levels.set(0, level + 1);
    return levels;
  }

  /** Shows a trace the domains that propagation has left. */
  void propagated(BitSet[] current) {
    ToLongFunction<BitSet> mask = row -> row.isEmpty() ? 0 : row.toLongArray()[0];
    tree.propagated(() -> Stream.of(current).mapToLong(mask).toArray());
  }
}
