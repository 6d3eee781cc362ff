package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import java.util.Comparator;
import java.util.stream.IntStream;

/** The rows from the middle outwards. Of two that are equally far out, the upper comes first. */
public final class MiddleOut {
  public static IntVar[] middleOut(IntVar[] queen) {
    return IntStream.range(0, queen.length)
        .boxed()
        .sorted(Comparator.comparingInt(row -> Math.abs(2 * row - (queen.length - 1))))
        .map(row -> queen[row])
        .toArray(IntVar[]::new);
  }
}
