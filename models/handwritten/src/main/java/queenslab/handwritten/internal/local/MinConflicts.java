package queenslab.handwritten.internal.local;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import queenslab.core.internal.board.OpenSquares;

/**
 * Starts from a nearly valid board and repairs it, by moves that reduce the conflicts (Minton and
 * others, 1992). As in Sosič and Gu (1994), the board is always a permutation and a move swaps two
 * rows' columns, so only diagonals conflict and a move takes constant time.
 */
final class MinConflicts {
  /** Random columns that a row tries at the start, before it settles for an attacked one. */
  private static final int TRIES_PER_ROW = 128;

  private final OpenSquares squares;
  private final SplittableRandom random;
  private final BooleanSupplier stop;
  private final int[] rows;
  private final int[] columns;
  private final int[] queen;
  private final Diagonals diagonals;
  long swaps;
  int restarts;

  MinConflicts(OpenSquares squares, long seed, BooleanSupplier stop) {
    this.squares = squares;
    this.random = new SplittableRandom(seed);
    this.stop = stop;
    rows = squares.freeRows();
    queen = squares.startingBoard();
    diagonals = new Diagonals(squares.size());
    columns = squares.freeColumns();
  }

  /** A board, or nothing after a fixed number of fresh starts. */
  Optional<int[]> solve() {
    int starts = Math.max(5, 2000 / Math.max(1, rows.length));
    for (int start = 0; start < starts && !stop.getAsBoolean(); start++) {
      restarts = start;
      placeGreedily();
      if (repair()) {
        return Optional.of(queen);
      }
    }
    return Optional.empty();
  }

  /** Gives each row in turn a random unused column, and an unattacked one if it finds any. */
  private void placeGreedily() {
    diagonals.clear();
    shuffleColumns();
    // Sweeping round the shuffled columns is as good as drawing at random, and kinder to the cache.
    int pick = -1;
    for (int i = 0; i < rows.length && !stop.getAsBoolean(); i++) {
      int row = rows[i];
      for (int tries = 0; tries < TRIES_PER_ROW; tries++) {
        pick = pick + 1 < rows.length ? Math.max(pick + 1, i) : i;
        if (diagonals.isClear(row, columns[pick]) && squares.isOpen(row, columns[pick])) {
          break;
        }
      }
      queen[row] = columns[pick];
      columns[pick] = columns[i];
      columns[i] = queen[row];
      diagonals.add(row, queen[row]);
    }
  }

  private void shuffleColumns() {
    for (int last = columns.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int column = columns[last];
      columns[last] = columns[other];
      columns[other] = column;
    }
  }

  /**
   * Swaps each conflicted queen with random others. Returns false once that has stopped helping.
   */
  private boolean repair() {
    int patience = Math.min(4 * rows.length, 10_000);
    int fewest = Integer.MAX_VALUE;
    for (int staleRounds = 0; staleRounds < 20 && !stop.getAsBoolean(); staleRounds++) {
      int[] conflicted = Arrays.stream(rows).filter(row -> conflicts(row) > 0).toArray();
      if (conflicted.length == 0) {
        return !stop.getAsBoolean();
      }
      if (conflicted.length < fewest) {
        fewest = conflicted.length;
        staleRounds = 0;
      }
      for (int row : conflicted) {
        for (int tries = 0;
            tries < patience && conflicts(row) > 0 && !stop.getAsBoolean();
            tries++) {
          swapUnlessWorse(row, rows[random.nextInt(rows.length)]);
        }
      }
    }
    return false;
  }

  private void swapUnlessWorse(int a, int b) {
    if (a == b) {
      return;
    }
    int before = conflicts(a) + conflicts(b);
    swap(a, b);
    if (conflicts(a) + conflicts(b) > before) {
      swap(a, b);
    } else {
      swaps++;
    }
  }

  private void swap(int a, int b) {
    diagonals.remove(a, queen[a]);
    diagonals.remove(b, queen[b]);
    int column = queen[a];
    queen[a] = queen[b];
    queen[b] = column;
    diagonals.add(a, queen[a]);
    diagonals.add(b, queen[b]);
  }

  /** A closed square counts as one more conflict, which covers the placed queens' attacks too. */
  private int conflicts(int row) {
    return diagonals.othersOn(row, queen[row]) + (squares.isOpen(row, queen[row]) ? 0 : 1);
  }
}
