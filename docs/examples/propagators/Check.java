import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;

/** Step 1: fails when two placed queens attack each other, and removes nothing. */
public class Check extends Propagator<IntVar> {
  public static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    new Constraint("queens", new Check(queen)).post();
    return queen;
  }

  Check(IntVar[] queen) {
    super(queen);
  }

  @Override
  public void propagate(int events) throws ContradictionException {
    if (isEntailed() == ESat.FALSE) {
      fails();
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
