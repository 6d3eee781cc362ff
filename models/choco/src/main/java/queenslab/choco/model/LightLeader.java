package queenslab.choco.model;

import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.constraints.PropagatorPriority;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;

/**
 * Keeps the least of the boards that the symmetries map to each other, with one propagator and no
 * second viewpoint. A symmetry's number adds 4 to transpose the board, then 2 to reverse its rows,
 * and 1 to reverse its columns.
 */
public final class LightLeader extends Propagator<IntVar> {
  private final int[] symmetries;

  private LightLeader(IntVar[] queen, int[] symmetries) {
    super(queen, PropagatorPriority.QUADRATIC, false);
    this.symmetries = symmetries.clone();
  }

  public static void breakSymmetries(IntVar[] queen, int[] symmetries) {
    new Constraint("leader", new LightLeader(queen, symmetries)).post();
  }

  @Override
  public void propagate(int events) throws ContradictionException {
    for (IntVar queen : vars) {
      queen.updateBounds(0, vars.length - 1, this);
    }
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int symmetry : symmetries) {
        // While the image starts as the board does, its next queen may not be further left.
        for (int row = 0; row < vars.length && (row == 0 || ties(symmetry, row - 1)); row++) {
          for (int column = 0; column < vars[row].getLB(); column++) {
            changed |=
                vars[rowFrom(symmetry, row, column)].removeValue(
                    columnFrom(symmetry, row, column), this);
          }
        }
      }
    }
  }

  private boolean ties(int symmetry, int row) {
    return vars[row].isInstantiated() && imageHas(symmetry, row, vars[row].getValue());
  }

  private boolean imageHas(int symmetry, int row, int column) {
    return vars[rowFrom(symmetry, row, column)].isInstantiatedTo(columnFrom(symmetry, row, column));
  }

  /** Where on the board a square of the image comes from. */
  private int rowFrom(int symmetry, int row, int column) {
    return (symmetry & 4) == 0 ? turn(row, symmetry & 2) : turn(column, symmetry & 1);
  }

  private int columnFrom(int symmetry, int row, int column) {
    return (symmetry & 4) == 0 ? turn(column, symmetry & 1) : turn(row, symmetry & 2);
  }

  private int turn(int line, int reversed) {
    return reversed == 0 ? line : vars.length - 1 - line;
  }

  @Override
  public ESat isEntailed() {
    if (!isCompletelyInstantiated()) {
      return ESat.UNDEFINED;
    }
    for (int symmetry : symmetries) {
      for (int row = 0; row < vars.length && (row == 0 || ties(symmetry, row - 1)); row++) {
        for (int column = 0; column < vars[row].getValue(); column++) {
          if (imageHas(symmetry, row, column)) {
            return ESat.FALSE;
          }
        }
      }
    }
    return ESat.TRUE;
  }
}
