package queenslab.handwritten.internal.local;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/**
 * Steepest descent on the number of attacking pairs (Russell and Norvig, section 4.1.1). Each row
 * always has one queen, and a step moves one queen within its row.
 */
final class HillClimbing {
  /** The columns that the givens leave to each row. */
  private final int[][] open;

  private final SplittableRandom random;
  private final BooleanSupplier stop;
  private final int n;

  /** The queens on each line: the n columns, then the rising and the falling diagonals. */
  private final int[] onLine;

  final int[] queen;
  long steps;

  private record Move(int row, int column, int morePairs) {}

  HillClimbing(int[][] open, long seed, BooleanSupplier stop) {
    this.open = open;
    this.random = new SplittableRandom(seed);
    this.stop = stop;
    n = open.length;
    queen = new int[n];
    onLine = new int[5 * n];
  }

  /** Climbs from a random board, with at most so many level steps in a row. False if stuck. */
  boolean climb(int sideways) {
    Arrays.fill(onLine, 0);
    int pairs = 0;
    for (int row = 0; row < n; row++) {
      queen[row] = open[row][random.nextInt(open[row].length)];
      pairs += attackers(row, queen[row]);
      count(row, 1);
    }
    for (int level = 0; pairs > 0; steps++) {
      Move best = bestMove();
      level = best.morePairs == 0 ? level + 1 : 0;
      if (best.morePairs > 0 || level > sideways || stop.getAsBoolean()) {
        return false;
      }
      count(best.row, -1);
      queen[best.row] = best.column;
      count(best.row, 1);
      pairs += best.morePairs;
    }
    return true;
  }

  /** Of k equally good moves, each is chosen with the chance 1 / k. */
  private Move bestMove() {
    Move best = new Move(0, 0, Integer.MAX_VALUE);
    int ties = 0;
    for (int row = 0; row < n; row++) {
      // A queen stands on three of its own lines, and does not attack itself.
      int now = attackers(row, queen[row]) - 3;
      for (int column : open[row]) {
        int more = attackers(row, column) - now;
        if (column != queen[row] && more <= best.morePairs) {
          ties = more < best.morePairs ? 1 : ties + 1;
          best = random.nextInt(ties) == 0 ? new Move(row, column, more) : best;
        }
      }
    }
    return best;
  }

  private int attackers(int row, int column) {
    return onLine[column] + onLine[n + row + column] + onLine[4 * n + row - column];
  }

  private void count(int row, int change) {
    onLine[queen[row]] += change;
    onLine[n + row + queen[row]] += change;
    onLine[4 * n + row - queen[row]] += change;
  }
}
