package queenslab.ortools.classic.model;

import com.google.ortools.constraintsolver.IntVar;
import com.google.ortools.constraintsolver.Solver;

/** The ways to state the problem. Each returns the queens: queen[row] is a column. */
public enum Formulation {
  ALLDIFF(AllDifferentModel.class),
  PAIRWISE(PairwiseModel.class),
  MIXED(MixedModel.class),
  DUAL(DualModel.class),
  BOOLEAN(BooleanModel.class);

  public final Class<?> listing;

  Formulation(Class<?> listing) {
    this.listing = listing;
  }

  public IntVar[] build(Solver solver, int n, boolean boundsConsistent) {
    return switch (this) {
      case ALLDIFF -> AllDifferentModel.build(solver, n, boundsConsistent);
      case PAIRWISE -> PairwiseModel.build(solver, n);
      case MIXED -> MixedModel.build(solver, n, boundsConsistent);
      case DUAL -> DualModel.build(solver, n, boundsConsistent);
      case BOOLEAN -> BooleanModel.build(solver, n);
    };
  }
}
