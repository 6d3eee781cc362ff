package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The n rows, and any columns after them, from the middle outwards. Those that are equally far out
 * keep their order.
 */
final class MiddleOut {

  static IntVar[] middleOut(IntVar[] lines, int n) {
    return IntStream.range(0, lines.length)
        .boxed()
        .sorted(Comparator.comparingInt(line -> Math.abs(2 * (line % n) - (n - 1))))
        .map(line -> lines[line])
        .toArray(IntVar[]::new);
  }
}
