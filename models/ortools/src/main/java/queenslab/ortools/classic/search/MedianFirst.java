package queenslab.ortools.classic.search;

import com.google.ortools.constraintsolver.IntVar;
import java.util.function.LongBinaryOperator;

/** The solver asks for the cost of each value, in ascending order, and takes the cheapest. */
final class MedianFirst implements LongBinaryOperator {
  private final IntVar[] queen;
  private long valuesLeft;
  private long valuesAboveMedian;

  MedianFirst(IntVar[] queen) {
    this.queen = queen;
  }

  @Override
  public long applyAsLong(long row, long column) {
    if (valuesLeft == 0) {
      valuesLeft = queen[(int) row].size();
      valuesAboveMedian = valuesLeft / 2;
    }
    return --valuesLeft == valuesAboveMedian ? 0 : 1;
  }
}
