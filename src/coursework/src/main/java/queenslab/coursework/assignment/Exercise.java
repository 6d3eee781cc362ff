package queenslab.coursework.assignment;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOCase;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.coursework.source.Language;

/**
 * One task that students are set.
 *
 * @param file the name of the file to run, or a glob, or "" for the only program
 * @param cases the puzzles by their names, such as "n = 8"
 * @param points are shared among the puzzles
 */
public record Exercise(
    String name,
    String file,
    Map<String, Puzzle> cases,
    Brief brief,
    Goal goal,
    Duration timeLimit,
    double points,
    Rules rules) {

  /** What the work is told. */
  public enum Brief {
    /** There is no assignment. It gets n, and its output is read as well as can be. */
    NONE,
    /** It gets n. Any placed queens and blocked squares stand on the sheet. */
    SIZE,
    /** It gets the whole puzzle. */
    PUZZLE
  }

  /** For work that was set no assignment. Each size has a point. */
  public static Exercise firstLook(
      List<Integer> sizes, Goal goal, Duration timeLimit, boolean requireBoards) {
    Map<String, Puzzle> cases = new LinkedHashMap<>();
    sizes.forEach(n -> cases.put("n = " + n, Puzzle.of(n)));
    Rules rules = new Rules(requireBoards, Rules.Symmetry.NONE, "", Set.of(), Set.of(), null, null);
    return new Exercise("", "", cases, Brief.NONE, goal, timeLimit, sizes.size(), rules);
  }

  public boolean isSet() {
    return brief != Brief.NONE;
  }

  public int largestSize() {
    return cases.values().stream().mapToInt(Puzzle::size).max().orElseThrow();
  }

  /** Whether a file is the one to run, in any folder and in capitals or not. */
  public boolean wants(String path) {
    return !file.isEmpty()
        && Language.of(path).isPresent()
        && FilenameUtils.wildcardMatch(FilenameUtils.getName(path), file, IOCase.INSENSITIVE);
  }

  public String timeAllowed() {
    return number(timeLimit.toMillis() / 1000.0) + " s";
  }

  /** To four decimal places at most. */
  public static String number(double value) {
    return BigDecimal.valueOf(value)
        .setScale(4, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  public static String inPoints(double value) {
    return number(value) + (value == 1 ? " point" : " points");
  }
}
