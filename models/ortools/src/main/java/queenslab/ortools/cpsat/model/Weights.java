package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.util.Domain;
import java.util.Arrays;

/** The sum of the weights of the queens' squares. */
public final class Weights {
  public static LinearExpr weight(CpModel model, IntVar[] queen, int[][] weights) {
    IntVar[] chosen = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      long[] values = Arrays.stream(weights[row]).asLongStream().toArray();
      chosen[row] = model.newIntVarFromDomain(Domain.fromValues(values), "weight" + row);
      model.addElement(queen[row], values, chosen[row]);
    }
    return LinearExpr.sum(chosen);
  }
}
