package queenslab.choco.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.variables.IntVar;
import queenslab.core.internal.engine.UserModel;

/** A user's {@code build} method. */
record UsersFormulation(UserModel user) implements ChocoFormulation {
  @Override
  public IntVar[] build(Model model, int n, String consistency) {
    return user.build(IntVar[].class, model, n, consistency);
  }

  /** Choco's makeCompleteStrategy would do this, but it also changes the search on the queens. */
  @Override
  public void completeSearch(Model model) {
    Solver solver = model.getSolver();
    solver.setSearch(solver.getSearch(), Search.inputOrderLBSearch(model.retrieveIntVars(true)));
    if (model.getNbSetVar() > 0) {
      solver.setSearch(solver.getSearch(), Search.setVarSearch(model.retrieveSetVars()));
    }
  }
}
