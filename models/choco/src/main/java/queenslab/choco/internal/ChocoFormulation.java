package queenslab.choco.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** Makes the variables and posts the constraints: one of our listings, or a user's model. */
interface ChocoFormulation {
  /** Returns the queens, where queen[row] is a column from 0. */
  IntVar[] build(Model model, int n, String consistency);

  /** Adds to the search on the queens, where they may leave other variables open. */
  default void completeSearch(Model model) {}
}
