package queenslab.handwritten.internal.local;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.SearchContext;
import queenslab.handwritten.internal.Costs;

/**
 * Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983). The board is always a permutation,
 * and a move swaps two rows' columns. Its energy is the clashes plus a weight times the cost. A
 * move that raises the energy by d is taken with the chance exp(-d / temperature).
 *
 * <p>The search cools again and again, each time more slowly. The best boards come from the
 * greatest weight at which a cooling still ends with no clash, so each cooling corrects the next
 * one's weight.
 */
final class Annealing {
  private static final double HOT = 0.25;
  private static final double COLD = 0.07;
  private static final int TEMPERATURES = 100;
  private static final double SLOWING = 1.2;

  /** A move that raises the energy by this many temperatures has no chance worth drawing for. */
  private static final int HOPELESS = 16;

  private final SearchContext context;
  private final OpenSquares squares;
  private final @Nullable Costs costs;
  private final SplittableRandom random;
  private final int n;
  private final int[] rows;
  private final int[] queen;

  /** The queens on each diagonal. */
  private final int[] rising;

  private final int[] falling;
  private int clashes;
  private long cost;
  private long best = Long.MAX_VALUE;
  private long swaps;

  Annealing(SearchContext context, long seed) {
    this.context = context;
    squares = context.squares();
    costs = context.objective().map(Costs::new).orElse(null);
    random = new SplittableRandom(seed);
    n = context.size();
    rows = squares.freeRows();
    queen = squares.startingBoard();
    rising = new int[2 * n];
    falling = new int[2 * n];
    int[] columns = squares.freeColumns();
    for (int i = 0; i < rows.length; i++) {
      queen[rows[i]] = columns[i];
      clashes += clashesOn(rows[i], columns[i]);
      count(rows[i], 1);
    }
    cost = costs == null ? 0 : costs.total(queen);
  }

  /** Searches until it is stopped or a cooling has grown too long, and returns the swaps made. */
  long run() {
    reportIfBest();
    double size = rows.length;
    double weight = 0.5 / (1 + typicalChange());
    double correction = 2;
    boolean wasValid = false;
    double moves = 10 * size * size;
    while (moves < 2000 * Math.pow(size, 3) && !context.shouldStop()) {
      for (int step = 0; step < TEMPERATURES; step++) {
        wander(
            HOT * Math.pow(COLD / HOT, (double) step / TEMPERATURES), weight, moves / TEMPERATURES);
      }
      boolean valid = clashes == 0;
      // The steps shrink once they straddle the right weight.
      correction = Math.max(1.04, Math.min(2, Math.pow(correction, valid == wasValid ? 1.2 : 0.5)));
      weight = valid ? weight * correction : weight / correction;
      wasValid = valid;
      moves *= SLOWING;
    }
    return swaps;
  }

  private double typicalChange() {
    double sum = 0;
    for (int i = 1; costs != null && i < rows.length; i++) {
      sum += (double) Math.abs(costs.addedBySwap(queen, rows[i], rows[random.nextInt(i)]));
    }
    return sum / n;
  }

  private void wander(double temperature, double weight, double moves) {
    for (long move = 0; move < moves && (move % 1024 != 0 || !context.shouldStop()); move++) {
      int a = rows[random.nextInt(rows.length)];
      int b = rows[random.nextInt(rows.length)];
      if (a == b) {
        continue;
      }
      int moreClashes = clashesAddedBySwap(a, b);
      long moreCost = costs == null ? 0 : costs.addedBySwap(queen, a, b);
      double rise = (moreClashes + weight * moreCost) / temperature;
      if (rise <= 0 || (rise < HOPELESS && random.nextDouble() < Math.exp(-rise))) {
        swap(a, b);
        clashes += moreClashes;
        cost += moreCost;
        reportIfBest();
      }
    }
  }

  /** Each queen counts itself on its two diagonals. Two that clash still do once swapped. */
  private int clashesAddedBySwap(int a, int b) {
    int mutual = Math.abs(a - b) == Math.abs(queen[a] - queen[b]) ? 1 : 0;
    int before = clashesOn(a, queen[a]) + clashesOn(b, queen[b]) - 4 - mutual;
    return clashesOn(a, queen[b]) + clashesOn(b, queen[a]) + mutual - before;
  }

  /** A closed square is one more clash, which covers the placed queens' attacks too. */
  private int clashesOn(int row, int column) {
    return rising[row + column] + falling[n + row - column] + (squares.isOpen(row, column) ? 0 : 1);
  }

  private void swap(int a, int b) {
    count(a, -1);
    count(b, -1);
    int column = queen[a];
    queen[a] = queen[b];
    queen[b] = column;
    count(a, 1);
    count(b, 1);
    swaps++;
  }

  private void count(int row, int change) {
    rising[row + queen[row]] += change;
    falling[n + row - queen[row]] += change;
  }

  private void reportIfBest() {
    if (clashes == 0 && cost < best) {
      best = cost;
      context.found(queen, costs == null ? 0 : costs.value(cost));
    }
  }
}
