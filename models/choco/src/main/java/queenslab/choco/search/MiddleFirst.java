package queenslab.choco.search;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.chocosolver.solver.variables.IntVar;

/** A fixed order, by distance from the middle row. Of two, the upper. */
final class MiddleFirst {
  static IntVar[] middleFirst(IntVar[] queen) {
    return IntStream.range(0, queen.length)
        .boxed()
        .sorted(Comparator.comparingInt(row -> Math.abs(2 * row - (queen.length - 1))))
        .map(row -> queen[row])
        .toArray(IntVar[]::new);
  }
}
