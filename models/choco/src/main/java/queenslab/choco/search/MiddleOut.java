package queenslab.choco.search;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.chocosolver.solver.variables.IntVar;

/** First-fail, with ties to the row nearest the middle. A queen there attacks the most squares. */
final class MiddleOut {
  @SuppressWarnings("NullAway") // Choco takes null to mean that every row is fixed.
  static IntVar middleOut(IntVar[] queen) {
    int n = queen.length;
    return IntStream.range(0, n)
        .filter(row -> !queen[row].isInstantiated())
        .boxed()
        .min(
            Comparator.comparingInt(
                row -> n * queen[row].getDomainSize() + Math.abs(2 * row - (n - 1))))
        .map(row -> queen[row])
        .orElse(null);
  }
}
