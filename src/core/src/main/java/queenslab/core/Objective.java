package queenslab.core;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/**
 * What makes one board better than another.
 *
 * @param weights for {@link Measure#WEIGHTS}, a number for each square, by row; otherwise empty
 */
public record Objective(Direction direction, Measure measure, List<List<Integer>> weights) {
  /** The most that a board's weights may add up to, either way. Solvers sum in 32 bits. */
  public static final int LARGEST_VALUE = 1_000_000_000;

  /** Which way is better. */
  public enum Direction {
    MINIMIZE,
    MAXIMIZE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What is added up. {@link Verifier#value} works it out for a board. */
  public enum Measure {
    /** |queen[row] - row|, over the rows. */
    DISTANCE,
    /** |queen[row] - queen[row + 1]|, over neighbouring rows. */
    STEPS,
    /** The weights of the queens' squares. */
    WEIGHTS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public Objective {
    weights = weights.stream().map(List::copyOf).toList();
    int n = weights.size();
    if ((measure == Measure.WEIGHTS) != (n > 0)
        || weights.stream().anyMatch(row -> row.size() != n)) {
      throw new BadInputException("the measure 'weights', and no other, needs n rows of n weights");
    }
    long reach = 0;
    for (List<Integer> row : weights) {
      reach += row.stream().mapToLong(weight -> Math.abs((long) weight)).max().orElse(0);
    }
    if (reach > LARGEST_VALUE) {
      throw new BadInputException(
          "the rows' largest weights add up to %s, and a sum past %s would overflow in a solver"
              .formatted(Text.number(reach), Text.number(LARGEST_VALUE)));
    }
  }

  /** For the measures that need no weights. */
  public static Objective of(Direction direction, Measure measure) {
    return new Objective(direction, measure, List.of());
  }

  public static Objective of(Direction direction, int[][] weights) {
    return new Objective(
        direction,
        Measure.WEIGHTS,
        Stream.of(weights).map(row -> Arrays.stream(row).boxed().toList()).toList());
  }

  public boolean maximizes() {
    return direction == Direction.MAXIMIZE;
  }

  /** Whether the first value is strictly better. */
  public boolean beats(long value, long other) {
    return maximizes() ? value > other : value < other;
  }

  /** A copy of the weights, by row. */
  public int[][] weightTable() {
    return weights.stream()
        .map(row -> row.stream().mapToInt(Integer::intValue).toArray())
        .toArray(int[][]::new);
  }

  /** As in "minimize distance". */
  @Override
  public String toString() {
    return direction + " " + measure;
  }
}
