package queenslab.ortools.cpsat.internal;

import com.google.ortools.linearsolver.MPConstraintProto;
import com.google.ortools.linearsolver.MPModelProto;
import com.google.ortools.linearsolver.MPVariableProto;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** A MIP solver cannot list its solutions, so a user's integer model is restated for CP-SAT. */
final class LinearModel {
  /** Stands for infinity. Sums of such terms still fit in 64 bits. */
  private static final double FAR = 1e9;

  private LinearModel() {}

  /** Each variable keeps its index. */
  static void copy(MPModelProto linear, CpModel model) {
    LinearExprBuilder objective = LinearExpr.newBuilder();
    for (MPVariableProto variable : linear.getVariableList()) {
      if (!variable.getIsInteger()) {
        String name = Text.quote(variable.getName());
        throw new BadInputException(
            "its variable " + name + " is continuous, and only whole numbers can be enumerated");
      }
      objective.addTerm(
          model.newIntVar(
              lower(variable.getLowerBound()), upper(variable.getUpperBound()), variable.getName()),
          whole(variable.getObjectiveCoefficient()));
    }
    for (MPConstraintProto row : linear.getConstraintList()) {
      LinearExprBuilder sum = LinearExpr.newBuilder();
      for (int term = 0; term < row.getVarIndexCount(); term++) {
        sum.addTerm(
            model.getIntVarFromProtoIndex(row.getVarIndex(term)), whole(row.getCoefficient(term)));
      }
      model.addLinearConstraint(sum, lower(row.getLowerBound()), upper(row.getUpperBound()));
    }
    if (objective.build().numElements() > 0) {
      model.minimize(LinearExpr.term(objective, linear.getMaximize() ? -1 : 1));
    }
  }

  private static long lower(double bound) {
    return (long) Math.ceil(Math.max(-FAR, bound));
  }

  private static long upper(double bound) {
    return (long) Math.floor(Math.min(FAR, bound));
  }

  private static long whole(double coefficient) {
    if (coefficient != Math.rint(coefficient)) {
      throw new BadInputException(
          "it has the coefficient " + coefficient + ", and only whole numbers can be enumerated");
    }
    return (long) coefficient;
  }
}
