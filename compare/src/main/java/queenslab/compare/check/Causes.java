package queenslab.compare.check;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Cause.Kind;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.core.Violation.Rule;

/** The causes of wrong answers, and the choice of one that fits at every size. */
public final class Causes {
  static final Cause SAME_ARRAY =
      new Cause(
          Kind.ALWAYS,
          "one board is repeated throughout: was the same array stored each time, and not a copy?");
  static final Cause ALL_EMPTY =
      new Cause(
          Kind.ALWAYS,
          "every board is empty: was the same shared grid stored each time, and not a copy?");
  static final Cause STOPS_AT_FIRST = new Cause(Kind.STOPS_EARLY, "it stops at the first board");
  static final Cause OUT_OF_RANGE =
      new Cause(
          Kind.SOMETIMES,
          "the columns are out of range: a model's queens must take values from 0 to n - 1");
  static final Cause TRANSPOSED = new Cause(Kind.SOMETIMES, "rows and columns are mixed up");
  static final Cause IGNORES_GIVENS =
      new Cause(
          Kind.SOMETIMES,
          "the placed queens and blocked squares are ignored: these are the boards of the empty"
              + " puzzle");
  static final Cause ONE_REPEATED = new Cause(Kind.REPEATS_SOME, "one board is repeated");
  static final Cause SOME_REPEATED =
      new Cause(
          Kind.REPEATS_SOME,
          "some boards are found more than once: look for a variable that the board does not always"
              + " determine, or for restarts");
  static final Cause MIDDLE_TWICE =
      new Cause(Kind.ON_ODD_BOARDS, "mirror symmetry counts the middle column's boards twice");
  static final Cause MIDDLE =
      new Cause(
          Kind.ON_ODD_BOARDS,
          "symmetry breaking loses the boards whose first queen is in the middle column, which an"
              + " odd board has");
  static final Cause UNIQUE =
      new Cause(
          Kind.ONLY_UNIQUE,
          "unique boards are counted in place of all: rotations and reflections count as different"
              + " boards");
  static final Cause NOT_UNIQUE =
      new Cause(Kind.ALWAYS, "all boards are counted in place of the unique ones");
  static final Cause LOSES_IMAGES =
      new Cause(
          Kind.LOSES_IMAGES,
          "symmetry breaking loses boards: each missing one is a rotation or reflection of one that"
              + " was found");
  static final Cause HALF =
      new Cause(
          Kind.ALWAYS,
          "symmetry breaking searches half of the first row, and never adds the mirror images"
              + " back");
  static final Cause ONE_DIAGONAL_COUNT =
      new Cause(
          Kind.ALWAYS,
          "one diagonal direction is not constrained: this is the count when only the other is");

  /** Below this there are too few boards to show a cause. */
  private static final int SMALLEST_TELLING = 4;

  /** Above this there are too many to keep, so no cause may be found where one fits. */
  private static final int LARGEST_EXAMINED = 10;

  private Causes() {}

  static Cause spare(String times) {
    String why = "spare variables, which the board does not determine, multiply the count";
    return new Cause(Kind.REPEATS_ALL, "each board is counted " + times + ": " + why);
  }

  static Cause missing(Set<Rule> rules) {
    return about(rules, Kind.ALWAYS, "%s not constrained: nothing keeps %s different");
  }

  static Cause partial(Set<Rule> rules) {
    return about(
        rules,
        Kind.SOMETIMES,
        "%s only partly constrained: %s must differ for every two queens, so look at the bounds of"
            + " the loops");
  }

  static Cause broken(Set<Rule> rules) {
    return about(
        rules, Kind.SOMETIMES, "%s not fully constrained: %s must differ for every two queens");
  }

  private static Cause about(Set<Rule> rules, Kind kind, String sentence) {
    String kept = rules.stream().sorted().map(Causes::keptDifferent).collect(joining(" and "));
    return new Cause(kind, sentence.formatted(subject(rules), kept));
  }

  private static String subject(Set<Rule> rules) {
    if (rules.contains(Rule.COLUMN)) {
      return rules.size() == 1 ? "the columns are" : "the columns and diagonals are";
    }
    return rules.size() == 1 ? "one diagonal direction is" : "both diagonal directions are";
  }

  private static String keptDifferent(Rule rule) {
    return rule == Rule.COLUMN
        ? "the column"
        : rule == Rule.RISING_DIAGONAL ? "row + column" : "row - column";
  }

  /** The cause of a contender's faults in a comparison. */
  public static Optional<Cause> of(Results results, Verdict verdict, int contender) {
    boolean enumerates = results.experiment().goal().wantsAll();
    return likely(
            results.witnesses().stream()
                .filter(witness -> witness.contender() == contender)
                .toList(),
            witness -> results.instance(witness.instance()).n(),
            results.cells().stream()
                .filter(cell -> cell.contender() == contender && cell.answer().complete())
                .filter(cell -> enumerates && !verdict.isWrong(cell))
                .map(cell -> results.instance(cell.instance()))
                .filter(Instance::emptyBoard)
                .map(Instance::n)
                .toList())
        .or(() -> results.ownSize(contender).map(Notes.OwnSize::witness).map(Witness::cause));
  }

  /**
   * The most telling cause that fits every witness, and that would not have shown elsewhere.
   *
   * @param rightOn the sizes at which all boards of the empty puzzle were found
   */
  public static Optional<Cause> likely(
      List<Witness> witnesses, ToIntFunction<Witness> size, List<Integer> rightOn) {
    List<Witness> all =
        witnesses.stream()
            .filter(one -> one.cause() != null || size.applyAsInt(one) <= LARGEST_EXAMINED)
            .sorted(Comparator.comparingInt(size))
            .toList();
    List<Witness> telling =
        all.stream().filter(one -> size.applyAsInt(one) >= SMALLEST_TELLING).toList();
    List<Witness> examined = telling.isEmpty() ? all : telling;
    return examined.stream()
        .limit(1)
        .flatMap(Causes::fitting)
        .filter(cause -> examined.stream().allMatch(one -> fitting(one).anyMatch(cause::equals)))
        .filter(cause -> rightOn.stream().noneMatch(n -> n >= SMALLEST_TELLING && cause.showsAt(n)))
        .findFirst();
  }

  private static Stream<Cause> fitting(Witness witness) {
    return Stream.concat(Stream.ofNullable(witness.cause()), witness.alsoFits().stream());
  }
}
