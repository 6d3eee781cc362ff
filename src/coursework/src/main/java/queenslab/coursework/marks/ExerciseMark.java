package queenslab.coursework.marks;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import queenslab.compare.check.Causes;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Shard;
import queenslab.compare.results.Witness;
import queenslab.core.Puzzle;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.source.SourceFolder;
import queenslab.coursework.work.Work;

/**
 * How a student did on one exercise.
 *
 * @param facts of the program that was marked. Its remarks say too which that was.
 */
record ExerciseMark(Exercise exercise, List<Check> checks, Work.Facts facts) {
  /** The same for every puzzle, where the work has not been run at all. */
  static ExerciseMark of(Exercise exercise, UnaryOperator<Check> fromPending) {
    List<Check> checks = new ArrayList<>();
    exercise.cases().forEach((name, puzzle) -> checks.add(Check.pending(name, puzzle.size())));
    checks.replaceAll(fromPending);
    return new ExerciseMark(exercise, checks, Work.Facts.of(List.of()));
  }

  ExerciseMark withRemarks(List<String> first) {
    List<String> all = Stream.concat(first.stream(), facts.remarks().stream()).distinct().toList();
    Work.Facts more = new Work.Facts(facts.solver(), facts.search(), all, facts.cause(), false);
    return new ExerciseMark(exercise, checks, more);
  }

  /** The check that gives the result: a wrong answer or a crash comes before any other trouble. */
  Optional<Check> decisive() {
    Comparator<Result> gravest =
        comparing((Result result) -> result == Result.ONE_SIZE)
            .thenComparing(result -> result == Result.COUNTS_ONLY || result == Result.RULE_BROKEN)
            .thenComparing(Result::standing);
    return failed().stream().min(comparing(Check::result, gravest));
  }

  private List<Check> failed() {
    return checks.stream().filter(check -> !check.passed()).toList();
  }

  Result result() {
    return decisive().map(Check::result).orElse(Result.RIGHT);
  }

  /** The checks that failed, with those that did so in the same way together. */
  List<List<Check>> failures() {
    Map<Object, List<Check>> sorts = new LinkedHashMap<>();
    decisive().ifPresent(first -> sorts.put(first.sort(), new ArrayList<>()));
    failed().forEach(one -> sorts.computeIfAbsent(one.sort(), sort -> new ArrayList<>()).add(one));
    return List.copyOf(sorts.values());
  }

  /** A check's name in the whole assignment. */
  String nameOf(Check check) {
    return (exercise.isSet() ? exercise.name() + ", " : "") + check.name();
  }

  String failsOn() {
    return decisive().map(check -> check.neverRan() ? exercise.name() : nameOf(check)).orElse("");
  }

  long passed() {
    return checks.stream().filter(Check::passed).count();
  }

  /** Its share of the points. There is none unless each puzzle has been judged. */
  OptionalDouble points() {
    return checks.stream().allMatch(Check::isJudged)
        ? OptionalDouble.of(exercise.points() * passed() / checks.size())
        : OptionalDouble.empty();
  }

  /** A mistake that is there to see in the code comes before one that is inferred from boards. */
  Optional<Cause> cause() {
    List<Witness> witnesses =
        checks.stream()
            .flatMap(check -> Stream.ofNullable(check.witness()).map(seen -> seen.at(check.n(), 0)))
            .toList();
    boolean emptyBoards =
        exercise.goal().wantsAll()
            && exercise.cases().values().stream().noneMatch(Puzzle::hasGivens);
    List<Integer> rightOn =
        checks.stream().filter(check -> emptyBoards && check.passed()).map(Check::n).toList();
    return facts.cause() == null || witnesses.isEmpty()
        ? Causes.likely(witnesses, Witness::instance, rightOn)
        : Optional.of(new Cause(Cause.Kind.SOMETIMES, facts.cause()));
  }

  /** The largest puzzle whose search came to its end. */
  Optional<Check> measured() {
    return checks.stream()
        .filter(check -> !check.counters().isEmpty())
        .reduce((a, b) -> b.n() >= a.n() ? b : a);
  }

  /** As in "n = 4..8", or the puzzles' names. */
  static String where(List<Check> some) {
    BitSet sizes = new BitSet();
    some.forEach(check -> sizes.set(check.n()));
    return some.stream().allMatch(check -> check.name().equals("n = " + check.n()))
        ? (some.isEmpty() ? "" : "n = " + Shard.ranges(sizes))
        : SourceFolder.listed(some.stream().map(Check::name).toList());
  }
}
