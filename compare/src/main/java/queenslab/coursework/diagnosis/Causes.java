package queenslab.coursework.diagnosis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import queenslab.compare.check.Verdict;
import queenslab.compare.contender.ModelWords;
import queenslab.compare.results.Cell;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.core.Violation.Rule;

/** The causes of wrong answers, in words, and the choice of one that fits at every size. */
public final class Causes {
  static final String SAME_ARRAY =
      "one board is repeated throughout: was the same array stored each time, and not a copy?";
  static final String STOPS_AT_FIRST =
      "it stops at the first board: if one board is all that it should find, use --goal first";
  static final String OUT_OF_RANGE =
      "the columns are out of range: a model's queens must take values from 0 to n - 1";
  static final String TRANSPOSED = "rows and columns are mixed up";
  static final String ONE_REPEATED = "one board is repeated";
  static final String SOME_REPEATED =
      "some boards are found more than once: look for a variable that the board does not always"
          + " determine, or for restarts";
  static final String MIDDLE_TWICE = "mirror symmetry counts the middle column's boards twice";
  static final String MIDDLE =
      "symmetry breaking loses the boards whose first queen is in the middle column, which an odd"
          + " board has";
  static final String UNIQUE =
      "unique boards are counted in place of all: rotations and reflections count as different"
          + " boards";
  static final String NOT_UNIQUE = "all boards are counted in place of the unique ones";
  static final String LOSES_IMAGES =
      "symmetry breaking loses boards: each missing one is a rotation or reflection of one that was"
          + " found";
  static final String HALF =
      "symmetry breaking searches half of the first row, and never adds the mirror images back";
  static final String ONE_DIAGONAL_COUNT =
      "one diagonal direction is not constrained: this is the count when only the other is";

  /** Below this there are too few boards to show a cause. */
  private static final int SMALLEST_TELLING = 4;

  /** Above this there are too many to keep, so no cause may be found where one fits. */
  private static final int LARGEST_EXAMINED = 10;

  private Causes() {}

  /** A model that loses only images may be meant to. */
  public static String withAdvice(String cause, NamedContender contender) {
    boolean takesWords =
        contender.spec() instanceof ContenderSpec.SolverModel
            || contender.spec() instanceof ContenderSpec.MiniZinc;
    return takesWords && Set.of(LOSES_IMAGES, UNIQUE).contains(cause)
        ? cause + ". If that is meant, add :" + ModelWords.UP_TO_SYMMETRY + " after the file's name"
        : cause;
  }

  static String spare(String times) {
    return "each board is counted "
        + times
        + ": spare variables, which the board does not determine, multiply the count";
  }

  static String missing(Set<Rule> rules) {
    return subject(rules) + " not constrained: nothing keeps " + kept(rules) + " different";
  }

  static String partial(Set<Rule> rules) {
    return subject(rules)
        + " only partly constrained: "
        + kept(rules)
        + " must differ for every two queens, so look at the bounds of the loops";
  }

  static String broken(Set<Rule> rules) {
    return subject(rules)
        + " not fully constrained: "
        + kept(rules)
        + " must differ for every two queens";
  }

  private static String subject(Set<Rule> rules) {
    if (rules.contains(Rule.COLUMN)) {
      return rules.size() == 1 ? "the columns are" : "the columns and diagonals are";
    }
    return rules.size() == 1 ? "one diagonal direction is" : "both diagonal directions are";
  }

  private static String kept(Set<Rule> rules) {
    return String.join(
        " and ",
        rules.stream()
            .sorted()
            .map(
                rule ->
                    rule == Rule.COLUMN
                        ? "the column"
                        : rule == Rule.RISING_DIAGONAL ? "row + column" : "row - column")
            .toList());
  }

  /** The most telling cause that fits wherever the contender is wrong, and wherever it is right. */
  public static Optional<String> of(Results results, Verdict verdict, int contender) {
    List<Witness> all =
        results.witnesses().stream()
            .filter(witness -> witness.contender() == contender)
            .filter(
                witness -> witness.cause() != null || size(results, witness) <= LARGEST_EXAMINED)
            .sorted(Comparator.comparingInt(witness -> size(results, witness)))
            .toList();
    List<Witness> telling =
        all.stream().filter(witness -> size(results, witness) >= SMALLEST_TELLING).toList();
    List<Witness> examined = telling.isEmpty() ? all : telling;
    List<Integer> rightOn =
        results.cells().stream()
            .filter(cell -> cell.contender() == contender && isRight(results, verdict, cell))
            .map(cell -> results.instance(cell.instance()).n())
            .filter(n -> n >= SMALLEST_TELLING)
            .toList();
    return examined.stream()
        .limit(1)
        .flatMap(Causes::fitting)
        .filter(
            cause ->
                examined.stream().allMatch(witness -> fitting(witness).anyMatch(cause::equals)))
        .filter(cause -> rightOn.stream().noneMatch(n -> wouldShow(cause, n)))
        .findFirst();
  }

  private static boolean isRight(Results results, Verdict verdict, Cell cell) {
    return results.experiment().goal().wantsAll()
        && results.instance(cell.instance()).emptyBoard()
        && cell.answer().complete()
        && !verdict.isWrong(cell);
  }

  /** Whether this mistake is sure to give a wrong answer on the empty board of that size. */
  private static boolean wouldShow(String cause, int n) {
    if (cause.equals(MIDDLE) || cause.equals(MIDDLE_TWICE)) {
      return n % 2 == 1;
    }
    return cause.contains(" not constrained")
        || cause.startsWith("each board")
        || Set.of(SAME_ARRAY, STOPS_AT_FIRST, UNIQUE, NOT_UNIQUE, HALF).contains(cause);
  }

  private static Stream<String> fitting(Witness witness) {
    return Stream.concat(Stream.ofNullable(witness.cause()), witness.alsoFits().stream());
  }

  private static int size(Results results, Witness witness) {
    return results.instance(witness.instance()).n();
  }
}
