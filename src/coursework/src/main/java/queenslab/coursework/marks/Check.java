package queenslab.coursework.marks;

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

  static Check pending(String name, int n) {
    return new Check(name, n, Result.PENDING, "", Result.PENDING, null, Map.of());
  }

  Check with(Result verdict, String words) {
    return new Check(name, n, verdict, words, verdict, null, counters);
  }

  Check with(Trouble trouble, Exercise exercise) {
    Result verdict = Result.of(trouble.kind(), exercise.isSet());
    // Two crashes are alike if they name the same exception.
    Object way =
        verdict == Result.CRASHED ? trouble.firstLine().replaceAll("\\d+", "") : trouble.kind();
    return new Check(name, n, verdict, trouble.text(), way, null, counters);
  }

  Check wrong(Finding finding, @Nullable Witness shown) {
    return new Check(name, n, Result.WRONG, finding.words(), finding.kind(), shown, counters);
  }

  Check measured(Map<String, Long> figures) {
    return new Check(name, n, result, problem, sort, witness, figures);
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

  boolean isJudged() {
    return result.standing() != Result.Standing.NOT_JUDGED;
  }

  boolean passed() {
    return result == Result.RIGHT;
  }
}
