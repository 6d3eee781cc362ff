package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;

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

  public IntVar[] build(CpModel model, int n) {
    return switch (this) {
      case ALLDIFF -> AllDifferentModel.build(model, n);
      case PAIRWISE -> PairwiseModel.build(model, n);
      case MIXED -> MixedModel.build(model, n);
      case DUAL -> DualModel.build(model, n);
      case BOOLEAN -> BooleanModel.build(model, n);
    };
  }
}
