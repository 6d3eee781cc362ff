package queenslab.handwritten.internal.propagate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * Bounds consistency for one allDifferent. If k variables have their bounds inside an interval of k
 * values, they use it up: it is a Hall interval, and no other variable may start or end in it. More
 * than k is a failure. This is the quadratic method in Puget, "A fast algorithm for the bound
 * consistency of alldiff constraints" (1998).
 */
record HallIntervals(Lines lines) implements Propagator {
  private record Bounds(int row, int offset, int low, int high) {}

  @Override
  public boolean propagate(Domains domains) {
    int n = domains.rows();
    List<Bounds> byHigh = new ArrayList<>();
    BitSet lows = new BitSet();
    for (int row = 0; row < n; row++) {
      int offset = lines.offset(row, n);
      byHigh.add(new Bounds(row, offset, domains.min(row) + offset, domains.max(row) + offset));
      lows.set(domains.min(row) + offset);
    }
    byHigh.sort(Comparator.comparingInt(Bounds::high));
    List<Bounds> unfixed = byHigh.stream().filter(bounds -> bounds.low < bounds.high).toList();

    // Only an interval from one variable's low to another's high can be a Hall interval.
    for (int low = lows.nextSetBit(0); low >= 0; low = lows.nextSetBit(low + 1)) {
      int inside = 0;
      for (Bounds last : byHigh) {
        if (last.low >= low) {
          inside++;
          int values = last.high - low + 1;
          if (inside > values || (inside == values && !keepOut(domains, unfixed, low, last.high))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Moves the bounds of the variables that reach beyond a Hall interval out of it. */
  private static boolean keepOut(Domains domains, List<Bounds> variables, int low, int high) {
    for (Bounds variable : variables) {
      boolean startsInside = low <= variable.low && variable.low <= high;
      boolean endsInside = low <= variable.high && variable.high <= high;
      for (int line = low; startsInside != endsInside && line <= high; line++) {
        if (!domains.remove(variable.row, line - variable.offset)) {
          return false;
        }
      }
    }
    return true;
  }
}
