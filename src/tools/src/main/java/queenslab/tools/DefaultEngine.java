package queenslab.tools;

import java.util.List;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Picks an engine that suits the puzzle, when the user names none. */
public final class DefaultEngine {
  /** Up to here, plain backtracking is instant, and gives boards in lexicographic order. */
  private static final int LARGEST_BACKTRACKED = 24;

  /** Up to here, a count ends before the JIT would have compiled the SIMD kernel. */
  public static final int LARGEST_SMALL_COUNT = 14;

  private static final int MOST_ROWS_SEARCHED_FIRST = 64;

  private DefaultEngine() {}

  public static String forCount(Puzzle puzzle) {
    return puzzle.size() <= LARGEST_SMALL_COUNT ? "bitboard:scalar" : "bitboard";
  }

  /** The contenders to try in turn, each when the one before has given up. */
  public static List<String> forSolve(Task task) {
    Puzzle puzzle = task.puzzle();
    if (task.optimizes()) {
      return List.of("choco:tuned");
    }
    boolean first = !task.goal().wantsAll();
    if (!puzzle.hasGivens()) {
      return List.of(
          puzzle.size() <= LARGEST_BACKTRACKED
              ? "backtrack:bits"
              : first ? "construct" : "bitboard");
    }
    long free = (long) puzzle.size() - puzzle.queens().size();
    boolean roomy = free > MOST_ROWS_SEARCHED_FIRST && puzzle.blocked().size() < free * free / 2;
    return first && roomy ? List.of("min-conflicts", "bitboard") : List.of("bitboard");
  }
}
