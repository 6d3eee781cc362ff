package queenslab.choco.search;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.loop.monitors.IMonitorContradiction;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.view.integer.IntAffineView;

/**
 * dom/wdeg: the row with the fewest columns for its weight. Each failure adds 1 to the rows of the
 * failed constraint that were still open at that node. Choco's own DomOverWDeg would charge a
 * diagonal's failures to its views, and the rows would never learn of them.
 */
final class WeightedDegree implements VariableSelector<IntVar>, IMonitorContradiction {
  private final Model model;
  private final Map<Variable, Integer> rowOf = new HashMap<>();
  private final long[] weight;

  WeightedDegree(Model model, IntVar[] queen) {
    this.model = model;
    weight = new long[queen.length];
    Arrays.fill(weight, 1);
    for (int row = 0; row < queen.length; row++) {
      rowOf.put(underlying(queen[row]), row);
    }
    model.getSolver().plugMonitor(this);
  }

  @Override
  @SuppressWarnings("NullAway") // Choco takes null to mean that every row is fixed.
  public IntVar getVariable(IntVar[] queen) {
    int best = -1;
    for (int row = 0; row < queen.length; row++) {
      int size = queen[row].getDomainSize();
      if (size > 1
          && (best < 0 || size * weight[best] < queen[best].getDomainSize() * weight[row])) {
        best = row;
      }
    }
    return best < 0 ? null : queen[best];
  }

  @Override
  public void onContradiction(ContradictionException failure) {
    if (failure.c instanceof Propagator<?> constraint) {
      int node = model.getEnvironment().getWorldIndex();
      for (Variable variable : constraint.getVars()) {
        Integer row = rowOf.get(underlying(variable));
        if (row != null && variable.instantiationWorldIndex() >= node) {
          weight[row]++;
        }
      }
    }
  }

  private static Variable underlying(Variable variable) {
    return variable instanceof IntAffineView<?> view ? underlying(view.getVariable()) : variable;
  }
}
