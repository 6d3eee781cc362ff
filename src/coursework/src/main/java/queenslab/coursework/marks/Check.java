package queenslab.coursework.marks;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Witness;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.work.Trouble;

/**
 * How a program did on one puzzle.
 *
 * @param n the puzzle's size
 * @param problem what went wrong, or "". Any lines after the first are quoted output.
 * @param sort is equal for two checks that went wrong in the same way
 * @param counters those of its search, if that came to its end
 */
record Check(
    String name,
    int n,
    Result result,
    String problem,
    Object sort,
    @Nullable Witness witness,
    Map<String, Long> counters) {

  static Check of(String name, int n, Result result, String problem) {
    return new Check(name, n, result, problem, result, null, Map.of());
  }

  static Check of(String name, int n, Trouble trouble, Exercise exercise) {
    Result result = Result.of(trouble.kind(), exercise.isSet());
    // Two crashes are alike if they name the same exception.
    Object sort =
        result == Result.CRASHED ? trouble.firstLine().replaceAll("\\d+", "") : trouble.kind();
    return new Check(name, n, result, trouble.text(), sort, null, Map.of());
  }

  static Check wrong(
      String name, int n, Finding finding, @Nullable Witness witness, Map<String, Long> counters) {
    return new Check(name, n, Result.WRONG, finding.words(), finding.kind(), witness, counters);
  }

  /** A right answer earns nothing once a rule is broken. */
  Check breaking(List<String> rules) {
    return !passed() || rules.isEmpty()
        ? this
        : new Check(
            name,
            n,
            Result.RULE_BROKEN,
            String.join("; also, ", rules),
            Result.RULE_BROKEN,
            null,
            counters);
  }

  /** Whether the trouble lies with the work as a whole, and not with this puzzle. */
  boolean neverRan() {
    return Set.of(Result.BAD_INPUT, Result.UNAVAILABLE, Result.PENDING, Result.RULE_BROKEN)
            .contains(result)
        || Set.of(Trouble.Kind.UNUSABLE, Trouble.Kind.OTHER_VERSION).contains(sort);
  }

  boolean hasAnswer() {
    return passed()
        || Set.of(Result.WRONG, Result.COUNTS_ONLY, Result.RULE_BROKEN).contains(result);
  }

  boolean passed() {
    return result == Result.RIGHT;
  }
}
