package queenslab.choco.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.IntVar;

/**
 * Looks one move ahead. Closing a square shrinks the search by a factor, which is stronger the
 * shorter its row and column are. A square's promise is the product of the factors of all that a
 * queen there would close. The row or column with the least promise in all fails soonest, and its
 * most promising square is the likeliest to lead to a board.
 */
final class LeastPromise extends AbstractStrategy<IntVar> {
  private final int n;

  /** By a line's size: the factor for closing one of its squares. Fitted on random puzzles. */
  private final double[] factor;

  /** The open squares of the free rows, as a row and then a column. */
  private final int[] rows;

  private final int[] columns;
  private int count;

  // By line. The n rows come first, then the n columns, and then the diagonals.
  private final int[] size;
  private final double[] product;
  private final double[] total;

  LeastPromise(Model model, IntVar[] queen) {
    super(model, queen);
    n = queen.length;
    factor = IntStream.rangeClosed(0, n).mapToDouble(k -> 1 - 1.6 / Math.max(4, k * k)).toArray();
    rows = new int[n * n];
    columns = new int[n * n];
    size = new int[2 * n];
    product = new double[6 * n];
    total = new double[2 * n];
  }

  @Override
  public Decision<IntVar> getDecision() {
    weigh();
    int line = -1;
    for (int other = 0; other < 2 * n; other++) {
      line = size[other] > 0 && (line < 0 || total[other] < total[line]) ? other : line;
    }
    return bestIn(line);
  }

  /** For a row that last-conflict has chosen. */
  @Override
  public Decision<IntVar> computeDecision(IntVar row) {
    weigh();
    return bestIn(Arrays.asList(vars).indexOf(row));
  }

  private void weigh() {
    count = 0;
    Arrays.fill(size, 0);
    for (int row = 0; row < n; row++) {
      if (!vars[row].isInstantiated()) {
        for (int column = vars[row].nextValue(-1);
            column < n;
            column = vars[row].nextValue(column)) {
          rows[count] = row;
          columns[count++] = column;
          size[row]++;
          size[n + column]++;
        }
      }
    }
    Arrays.fill(product, 1);
    for (int i = 0; i < count; i++) {
      double inRow = factor[size[rows[i]]];
      double inColumn = factor[size[n + columns[i]]];
      // A queen fills its own row and column, so their squares are a loss only to crossing lines.
      product[rows[i]] *= inColumn;
      product[n + columns[i]] *= inRow;
      product[2 * n + rows[i] + columns[i]] *= inRow * inColumn;
      product[5 * n + rows[i] - columns[i]] *= inRow * inColumn;
    }
    Arrays.fill(total, 0);
    for (int i = 0; i < count; i++) {
      double promise = promise(rows[i], columns[i]);
      total[rows[i]] += promise;
      total[n + columns[i]] += promise;
    }
  }

  private double promise(int row, int column) {
    // The queen's own square is no loss, and its four lines have counted it three times over.
    double own = factor[size[row]] * factor[size[n + column]];
    return product[row]
        * product[n + column]
        * product[2 * n + row + column]
        * product[5 * n + row - column]
        / (own * own * own);
  }

  @SuppressWarnings("NullAway") // Choco takes null to mean that there is nothing to decide.
  private Decision<IntVar> bestIn(int line) {
    int best = -1;
    for (int i = 0; i < count; i++) {
      if ((rows[i] == line || n + columns[i] == line)
          && (best < 0 || promise(rows[i], columns[i]) > promise(rows[best], columns[best]))) {
        best = i;
      }
    }
    return best < 0 ? null : makeIntDecision(vars[rows[best]], columns[best]);
  }
}
