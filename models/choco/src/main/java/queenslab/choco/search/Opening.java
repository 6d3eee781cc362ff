package queenslab.choco.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.IntVar;

/**
 * One decision at the root that puts most queens on random safe squares at once. A large board's
 * early choices never fail, and making them one by one spends nearly all of the time on pruning and
 * trailing rows that are about to be fixed anyway. The other branch is the whole problem again, so
 * the search stays complete, but it may find a board twice.
 */
public final class Opening extends AbstractStrategy<IntVar> {
  private static final int ROWS_LEFT = 200;
  private static final int TRIES = 100;

  private final Solver solver;
  private final java.util.Random random;

  public Opening(Model model, IntVar[] queen, long seed) {
    super(model, queen);
    solver = model.getSolver();
    random = new java.util.Random(seed);
  }

  @Override
  @SuppressWarnings("NullAway") // Choco takes null to mean that the next strategy should decide.
  public Decision<IntVar> getDecision() {
    return solver.getDecisionPath().size() > 1 ? null : new Placement();
  }

  private final class Placement extends Decision<IntVar> {
    Placement() {
      super(2);
    }

    @Override
    public void apply() throws ContradictionException {
      int n = vars.length;
      List<Integer> rows = shuffled(n);
      List<Integer> columns = shuffled(n);
      BitSet diagonals = new BitSet();
      for (int row : rows.subList(0, branch == 1 ? Math.max(n / 2, n - ROWS_LEFT) : 0)) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
          Collections.swap(columns, random.nextInt(columns.size()), columns.size() - 1);
          int column = columns.get(columns.size() - 1);
          if (vars[row].contains(column)
              && !diagonals.get(row + column)
              && !diagonals.get(3 * n + row - column)) {
            vars[row].instantiateTo(column, this);
            diagonals.set(row + column);
            diagonals.set(3 * n + row - column);
            columns.remove(columns.size() - 1);
            break;
          }
        }
      }
    }

    private List<Integer> shuffled(int n) {
      List<Integer> numbers = new ArrayList<>(IntStream.range(0, n).boxed().toList());
      Collections.shuffle(numbers, random);
      return numbers;
    }

    @Override
    public Object getDecisionValue() {
      return "an opening";
    }

    @Override
    public void free() {}
  }
}
