import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;

/** Step 2: a placed queen closes the squares that it attacks. */
public class Prune extends Propagator<IntVar> {
  public static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    new Constraint("queens", new Prune(queen)).post();
    return queen;
  }

  Prune(IntVar[] queen) {
    super(queen);
  }

  @Override
  public void propagate(int events) throws ContradictionException {
    boolean changed = true;
    while (changed) {
      changed = false;
      for (int row = 0; row < vars.length; row++) {
        for (int other = 0; other < vars.length && vars[row].isInstantiated(); other++) {
          if (other != row) {
            int column = vars[row].getValue();
            changed |= vars[other].removeValue(column, this);
            changed |= vars[other].removeValue(column + (other - row), this);
            changed |= vars[other].removeValue(column - (other - row), this);
          }
        }
      }
    }
  }

  @Override
  public ESat isEntailed() {
    for (int a = 0; a < vars.length; a++) {
      for (int b = a + 1; b < vars.length; b++) {
        if (vars[a].isInstantiated() && vars[b].isInstantiated()) {
          int across = Math.abs(vars[a].getValue() - vars[b].getValue());
          if (across == 0 || across == b - a) {
            return ESat.FALSE;
          }
        }
      }
    }
    return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
  }
}
