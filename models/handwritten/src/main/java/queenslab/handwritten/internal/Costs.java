package queenslab.handwritten.internal;

import java.util.Arrays;
import queenslab.core.Objective;
import queenslab.core.internal.board.OpenSquares;

/** An objective as a cost to minimise, row by row. A value to maximise is negated. */
public final class Costs {
  private final Objective.Measure measure;
  private final int[][] weights;
  private final int sign;

  public Costs(Objective objective) {
    measure = objective.measure();
    weights = objective.weightTable();
    sign = objective.maximizes() ? -1 : 1;
  }

  /** What a queen adds, given the column of the queen in the row above. */
  public int of(int row, int column, int above) {
    return sign
        * switch (measure) {
          case DISTANCE -> Math.abs(column - row);
          case STEPS -> row == 0 ? 0 : Math.abs(column - above);
          case WEIGHTS -> weights[row][column];
        };
  }

  public int of(int[] queen, int row) {
    return of(row, queen[row], row == 0 ? 0 : queen[row - 1]);
  }

  /** The least that a row's queen can add. A step is at least a knight's move long. */
  public int cheapest(int row, OpenSquares squares) {
    if (measure == Objective.Measure.STEPS) {
      return of(row, 0, sign > 0 ? 2 : squares.size() - 1);
    }
    return Arrays.stream(squares.columns(row))
        .map(column -> of(row, column, 0))
        .min()
        .orElseThrow();
  }

  /** How the total would change if two rows swapped their columns. */
  public long addedBySwap(int[] queen, int a, int b) {
    if (measure != Objective.Measure.STEPS) {
      return (long) of(a, queen[b], 0)
          + of(b, queen[a], 0)
          - of(a, queen[a], 0)
          - of(b, queen[b], 0);
    }
    return stepsAround(queen, a, queen[b], b)
        + stepsAround(queen, b, queen[a], a)
        - stepsAround(queen, a, queen[a], b)
        - stepsAround(queen, b, queen[b], a);
  }

  /** The steps to and from a row, but for one to the other row, which a swap leaves as it is. */
  private long stepsAround(int[] queen, int row, int column, int other) {
    int into = row == 0 || row - 1 == other ? 0 : of(row, column, queen[row - 1]);
    return (long) into
        + (row + 1 == queen.length || row + 1 == other ? 0 : of(row + 1, queen[row + 1], column));
  }

  public long total(int[] queen) {
    long total = 0;
    for (int row = 0; row < queen.length; row++) {
      total += of(queen, row);
    }
    return total;
  }

  /** The objective's value, for a cost. */
  public long value(long cost) {
    return sign * cost;
  }
}
