package queenslab.choco.model;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The ways to state the problem. Each returns the queens: queen[row] is a column. */
public enum Formulation {
  ALLDIFF(AllDifferentModel.class),
  PAIRWISE(PairwiseModel.class),
  MIXED(MixedModel.class),
  DUAL(DualModel.class),
  BOOLEAN(BooleanModel.class),
  TABLE(TableModel.class),
  GLOBAL(QueensPropagator.class);

  public final Class<?> listing;

  Formulation(Class<?> listing) {
    this.listing = listing;
  }

  public IntVar[] build(Model model, int n, String consistency) {
    return switch (this) {
      case ALLDIFF -> AllDifferentModel.build(model, n, consistency);
      case PAIRWISE -> PairwiseModel.build(model, n);
      case MIXED -> MixedModel.build(model, n, consistency);
      case DUAL -> DualModel.build(model, n, consistency);
      case BOOLEAN -> BooleanModel.build(model, n);
      case TABLE -> TableModel.build(model, n);
      case GLOBAL -> QueensPropagator.build(model, n);
    };
  }
}
