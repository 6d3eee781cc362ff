package queenslab.choco.model;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** The sum of the weights of the queens' squares. */
public final class Weights {
  public static IntVar weight(Model model, IntVar[] queen, int[][] weights) {
    IntVar[] chosen = new IntVar[queen.length];
    for (int row = 0; row < queen.length; row++) {
      IntSummaryStatistics range = Arrays.stream(weights[row]).summaryStatistics();
      chosen[row] = model.intVar("weight" + row, range.getMin(), range.getMax(), true);
      model.element(chosen[row], weights[row], queen[row]).post();
    }
    return model.sum("weight", chosen);
  }
}
