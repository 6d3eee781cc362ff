package queenslab.ortools.cpsat.model;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A Boolean for each square: one queen in each row and column, at most one on each diagonal. */
final class BooleanModel {
  static IntVar[] build(CpModel model, int n) {
    IntVar[] queen = new IntVar[n];
    BoolVar[][] on = new BoolVar[n][n];
    for (int row = 0; row < n; row++) {
      queen[row] = model.newIntVar(0, n - 1, "queen" + row);
      Arrays.setAll(on[row], column -> model.newBoolVar(""));
    }

    long[] columns = LongStream.range(0, n).toArray();
    for (int i = 0; i < n; i++) {
      model.addExactlyOne(on[i]);
      model.addExactlyOne(line(on, i, 0));
      model.addEquality(queen[i], LinearExpr.weightedSum(on[i], columns));
    }
    for (int start = 0; start < 2 * n - 1; start++) {
      model.addAtMostOne(line(on, start, -1));
      model.addAtMostOne(line(on, start - n + 1, 1));
    }
    return queen;
  }

  /** The squares whose column is start + slope * row. */
  private static BoolVar[] line(BoolVar[][] on, int start, int slope) {
    return IntStream.range(0, on.length)
        .filter(row -> start + slope * row >= 0 && start + slope * row < on.length)
        .mapToObj(row -> on[row][start + slope * row])
        .toArray(BoolVar[]::new);
  }
}
