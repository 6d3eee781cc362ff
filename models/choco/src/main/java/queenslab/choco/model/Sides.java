package queenslab.choco.model;

import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;

/**
 * A redundant constraint on the distance. The offsets queen[row] - row add up to 0, so each side of
 * the main diagonal has half of the distance. They all differ, so k queens on one side have at
 * least 1 + ... + k of it. At most one queen is on the diagonal, so one side has n / 2 of them or
 * more.
 */
public final class Sides {
  public static void boundBySides(Model model, IntVar[] queen, IntVar distance) {
    int n = queen.length;
    IntVar crowdedSide = model.intVar("crowdedSide", n / 2, n);
    BoolVar[] left = new BoolVar[n];
    BoolVar[] right = new BoolVar[n];
    for (int row = 0; row < n; row++) {
      left[row] = model.isLeq(queen[row], row - 1);
      right[row] = model.isGeq(queen[row], row + 1);
    }
    model.max(crowdedSide, model.sum("left", left), model.sum("right", right)).post();

    IntVar half = model.intVar("half", 0, n * n, true);
    model.scalar(new IntVar[] {half}, new int[] {2}, "=", distance).post();
    IntVar leastHalf = model.intVar("leastHalf", 0, n * n, true);
    int[] triangle = IntStream.rangeClosed(0, n).map(k -> k * (k + 1) / 2).toArray();
    model.element(leastHalf, triangle, crowdedSide).post();
    model.arithm(half, ">=", leastHalf).post();
  }
}
