package queenslab.compare.check;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/**
 * The backtracker that every answer is held against. It reads the puzzle itself and shares no code
 * with any engine, so a fault in theirs cannot be repeated here. It is written to be plainly right.
 */
final class ReferenceBacktracker {
  private final int n;
  private final int[][] choices;
  private final int[] queen;
  private final boolean[] columnTaken;
  private final boolean[] risingTaken;
  private final boolean[] fallingTaken;
  private final Predicate<Board> wantsMore;
  private final BooleanSupplier cancelled;
  private long triesLeft;

  private ReferenceBacktracker(
      Puzzle puzzle, long mostTries, BooleanSupplier cancelled, Predicate<Board> wantsMore) {
    n = puzzle.size();
    choices = IntStream.range(0, n).mapToObj(row -> choices(puzzle, row)).toArray(int[][]::new);
    queen = new int[n];
    columnTaken = new boolean[n];
    risingTaken = new boolean[2 * n];
    fallingTaken = new boolean[2 * n];
    triesLeft = mostTries;
    this.cancelled = cancelled;
    this.wantsMore = wantsMore;
  }

  /** Hands over the solutions in order. Returns false if it gave up before that was done. */
  static boolean search(
      Puzzle puzzle, long mostTries, BooleanSupplier cancelled, Predicate<Board> wantsMore) {
    ReferenceBacktracker search = new ReferenceBacktracker(puzzle, mostTries, cancelled, wantsMore);
    if (Stream.of(search.choices).allMatch(columns -> columns.length > 0)) {
      search.place(0);
    }
    return search.triesLeft >= 0 && !cancelled.getAsBoolean();
  }

  /** A row's queen stands on a square that is not blocked, and that no placed queen attacks. */
  private static int[] choices(Puzzle puzzle, int row) {
    return IntStream.range(0, puzzle.size())
        .filter(column -> !puzzle.isBlocked(row, column))
        .filter(column -> puzzle.queens().stream().noneMatch(queen -> attacks(queen, row, column)))
        .toArray();
  }

  private static boolean attacks(Square queen, int row, int column) {
    int down = Math.abs(queen.row() - row);
    int across = Math.abs(queen.column() - column);
    return down + across > 0 && (down == 0 || across == 0 || down == across);
  }

  /** Fills this row and those below it in every way. Returns whether the search is to go on. */
  private boolean place(int row) {
    if (row == n) {
      return wantsMore.test(Board.of(queen));
    }
    triesLeft -= choices[row].length;
    if (triesLeft < 0 || cancelled.getAsBoolean()) {
      return false;
    }
    for (int column : choices[row]) {
      if (!columnTaken[column] && !risingTaken[row + column] && !fallingTaken[row - column + n]) {
        queen[row] = column;
        mark(row, column, true);
        if (!place(row + 1)) {
          return false;
        }
        mark(row, column, false);
      }
    }
    return true;
  }

  private void mark(int row, int column, boolean taken) {
    columnTaken[column] = taken;
    risingTaken[row + column] = taken;
    fallingTaken[row - column + n] = taken;
  }
}
