package queenslab.coursework.assignment;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queenslab.core.Goal;
import queenslab.core.Puzzle;

/**
 * One task that students are set.
 *
 * @param cases the puzzles by their names, such as "n = 8", the smallest first
 * @param requireBoards whether right counts with no boards fail
 */
public record Exercise(
    String name, Map<String, Puzzle> cases, Goal goal, Duration timeLimit, boolean requireBoards) {
  /** For work that was set no assignment. */
  public static Exercise firstLook(
      List<Integer> sizes, Goal goal, Duration timeLimit, boolean requireBoards) {
    Map<String, Puzzle> cases = new LinkedHashMap<>();
    sizes.stream().sorted().forEach(n -> cases.put("n = " + n, Puzzle.of(n)));
    return new Exercise("", cases, goal, timeLimit, requireBoards);
  }
}
