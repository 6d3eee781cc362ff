package queenslab.choco.search;

import java.util.Arrays;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.variables.IntVar;

/**
 * Picks the column that the fewest other rows can take: it must be filled too, and taking it costs
 * them least. Searches fail only near the end, so while many rows are free a random column does.
 */
final class ScarcestColumn implements IntValueSelector {
  private static final int ENDGAME_ROWS = 100;

  private final IntVar[] queen;
  private final IntValueSelector random;

  ScarcestColumn(IntVar[] queen, long seed) {
    this.queen = queen;
    this.random = new IntDomainRandom(seed);
  }

  @Override
  public int selectValue(IntVar row) {
    IntVar[] free =
        Arrays.stream(queen).filter(other -> !other.isInstantiated()).toArray(IntVar[]::new);
    // Starting from a random column breaks ties differently after each restart.
    int best = random.selectValue(row);
    if (free.length > ENDGAME_ROWS) {
      return best;
    }
    int fewest = takers(free, best);
    for (int column = row.getLB(); column <= row.getUB(); column = row.nextValue(column)) {
      int takers = takers(free, column);
      if (takers < fewest) {
        fewest = takers;
        best = column;
      }
    }
    return best;
  }

  private static int takers(IntVar[] rows, int column) {
    int count = 0;
    for (IntVar row : rows) {
      count += row.contains(column) ? 1 : 0;
    }
    return count;
  }
}
