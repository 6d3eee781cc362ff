package queenslab.choco.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.UserModel;

/** Makes the variables and posts the constraints: one of our listings, or a user's model. */
interface ChocoFormulation {
  /** Returns the queens, where queen[row] is a column from 0. A program brings its own model. */
  IntVar[] build(Model model, int n, String consistency);

  /** Whether it comes with a search that is to run in place of ours. */
  default boolean keepsSearch(Model model, SearchContext job) {
    return false;
  }

  /** Adds to the search on the queens, where they may leave other variables open. */
  default void completeSearch(Model model) {}

  /** The part of the whole model that its counters describe. */
  default UserModel.Size ownPart(UserModel.Size whole) {
    return whole;
  }
}
