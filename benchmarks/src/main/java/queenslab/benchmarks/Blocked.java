package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.printBeside;
import static queenslab.benchmarks.Benchmarks.require;
import static queenslab.benchmarks.Benchmarks.seconds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.formats.puzzle.PuzzleFiles;

/**
 * bitboard on blocked puzzles, against the plain form of the same idea: a bitmask for each row and
 * column, branching on the one with the fewest squares, with ties to the centre.
 */
final class Blocked {
  private static final int COLUMNS = Long.SIZE;

  private final int n;
  private final long[][] masks;

  private Blocked(Puzzle puzzle) {
    n = puzzle.size();
    masks = new long[n + 1][2 * COLUMNS];
    Arrays.fill(masks[0], -1L >>> (Long.SIZE - n));
    for (Square square : puzzle.blocked()) {
      masks[0][square.row()] &= ~(1L << square.column());
      masks[0][COLUMNS + square.column()] &= ~(1L << square.row());
    }
  }

  static void againstPlainSearch(Path folder) throws IOException {
    double ours = 0;
    double plain = 0;
    for (Task task : tasks(folder)) {
      AtomicLong found = new AtomicLong();
      long all = -1L >>> (Long.SIZE - task.puzzle().size());
      ours += seconds(() -> found.set(Contender.parse("bitboard").run(task).count().orElseThrow()));
      plain +=
          seconds(
              () ->
                  require(
                      new Blocked(task.puzzle()).fill(0, all, all) == (found.get() == 1),
                      "the verdicts differ"));
    }
    print("bitboard", ours, "s");
    printBeside("plain most-constrained search", plain, ours);
  }

  static List<Task> tasks(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .sorted()
          .map(file -> Task.of(PuzzleFiles.read(file, OptionalInt.empty()).puzzle(), Goal.FIRST))
          .toList();
    }
  }

  private boolean fill(int depth, long rows, long columns) {
    if (rows == 0) {
      return true;
    }
    long[] open = masks[depth];
    int key = Math.min(tightest(open, 0, rows), tightest(open, COLUMNS, columns));
    int line = key % 256;
    for (long rest = open[line]; rest != 0; rest &= rest - 1) {
      int row = line < COLUMNS ? line : Long.numberOfTrailingZeros(rest);
      int column = line < COLUMNS ? Long.numberOfTrailingZeros(rest) : line - COLUMNS;
      attack(depth, 0, rows & ~(1L << row), row, 1L << column);
      attack(depth, COLUMNS, columns & ~(1L << column), column, 1L << row);
      if (fill(depth + 1, rows & ~(1L << row), columns & ~(1L << column))) {
        return true;
      }
    }
    return false;
  }

  /** The least of (squares, distance from the centre, line), a byte each. */
  private int tightest(long[] open, int offset, long lines) {
    int least = Integer.MAX_VALUE;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      least =
          Math.min(
              least,
              Long.bitCount(open[offset + line]) << 16
                  | Math.abs(2 * line - n + 1) << 8
                  | (offset + line));
    }
    return least;
  }

  private void attack(int depth, int offset, long lines, int from, long queen) {
    long[] before = masks[depth];
    long[] after = masks[depth + 1];
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      int distance = Math.abs(line - from);
      after[offset + line] =
          before[offset + line] & ~(queen | queen << distance | queen >>> distance);
    }
  }
}
