package queenslab.ortools.classic.internal;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** Makes the variables and posts the constraints: one of our listings, or a user's model. */
interface ClassicFormulation {
  /** Returns the queens, where queen[row] is a column from 0. */
  IntVar[] build(Solver solver, int n, boolean boundsConsistent);
}
