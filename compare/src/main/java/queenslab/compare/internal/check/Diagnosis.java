package queenslab.compare.internal.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import queenslab.compare.internal.results.Answer;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.Violation.Rule;
import queenslab.core.internal.board.Symmetry;

/** Names the likely cause of a wrong answer, but only where the evidence fits it exactly. */
final class Diagnosis {
  private static final int LARGEST_RELAXED = 10;
  private static final String UNIQUE =
      "unique boards are counted in place of all: rotations and reflections count as different"
          + " boards";
  private static final String MIDDLE =
      "symmetry breaking loses the boards whose first queen is in the middle column, which an odd"
          + " board has";

  private final Task task;
  private final long expected;
  private final Optional<Set<Board>> right;

  Diagnosis(Task task, long expected, Optional<Survey> right) {
    this.task = task;
    this.expected = expected;
    this.right = right.filter(Survey::allKept).map(survey -> Set.copyOf(survey.kept()));
  }

  Optional<String> cause(Answer answer, Optional<Survey> boards) {
    Survey survey = boards.orElse(null);
    if (survey != null
        && survey.kept().size() > 1
        && survey.count() == expected
        && Set.copyOf(survey.kept()).size() == 1) {
      return Optional.of(
          "one board is repeated throughout: was the same array stored each time, and not a copy?");
    }
    if (survey != null && survey.invalid() != null) {
      return fromRules(survey.brokenRules(), survey.invalid().board());
    }
    if (task.goal() == Goal.FIRST || !answer.complete() || answer.found() == 0) {
      return Optional.empty();
    }
    return survey != null && survey.allKept() && right.isPresent()
        ? fromSets(survey.kept(), right.get())
        : fromCount(answer.found());
  }

  private Optional<String> fromRules(Set<Rule> rules, Board board) {
    if (rules.contains(Rule.OFF_BOARD)) {
      return Optional.of(
          "the columns are out of range: a model's queens must take values from 0 to n - 1");
    }
    if (rules.contains(Rule.COLUMN)) {
      return Optional.of("the columns are not constrained to differ");
    }
    boolean rising = rules.contains(Rule.RISING_DIAGONAL);
    if (rising || rules.contains(Rule.FALLING_DIAGONAL)) {
      return Optional.of(
          rules.containsAll(Set.of(Rule.RISING_DIAGONAL, Rule.FALLING_DIAGONAL))
              ? "neither diagonal direction is fully constrained"
              : "one diagonal direction is not constrained: nothing keeps row "
                  + (rising ? "+" : "-")
                  + " column different");
    }
    boolean transposed =
        !rules.contains(Rule.SIZE)
            && Verifier.check(task.puzzle(), Symmetry.TRANSPOSE.apply(board)).isEmpty();
    return transposed ? Optional.of("rows and columns are mixed up") : Optional.empty();
  }

  private Optional<String> fromSets(List<Board> boards, Set<Board> all) {
    Map<Board, Long> times =
        boards.stream().collect(Collectors.groupingBy(board -> board, Collectors.counting()));
    List<Board> repeated =
        times.keySet().stream().filter(board -> times.getOrDefault(board, 0L) > 1).toList();
    if (repeated.size() == 1 && all.size() > 1) {
      return Optional.of("one board is repeated");
    }
    if (!repeated.isEmpty() && times.keySet().equals(all)) {
      if (Set.copyOf(repeated).equals(middle(all))) {
        return Optional.of("mirror symmetry counts the middle column's boards twice");
      }
      return Set.copyOf(times.values()).size() == 1
          ? spare(boards.size())
          : Optional.of(
              "some boards are found more than once: look for a variable that the board does not"
                  + " always determine, or for restarts");
    }
    Set<Board> missing =
        all.stream().filter(board -> !times.containsKey(board)).collect(Collectors.toSet());
    if (missing.isEmpty() || !repeated.isEmpty()) {
      return Optional.empty();
    }
    if (missing.equals(middle(all)) || missing.equals(middleOfFirstColumn(all))) {
      return Optional.of(MIDDLE);
    }
    if (orbits(times.keySet()) < orbits(all) || missing.size() == 1) {
      boolean leftOfMiddle =
          times.keySet().equals(select(all, board -> board.column(0) < board.size() / 2));
      return leftOfMiddle
          ? Optional.of(
              "symmetry breaking keeps the left half of the first row, and never adds the mirror"
                  + " images back")
          : Optional.empty();
    }
    return Optional.of(
        boards.size() == orbits(all)
            ? UNIQUE
            : "symmetry breaking loses boards: each missing one is a rotation or reflection of one"
                + " that was found");
  }

  private Optional<String> fromCount(long count) {
    int n = task.puzzle().size();
    if (task.puzzle().hasGivens() || count == expected) {
      return Optional.empty();
    }
    if (count == PublishedCounts.of(n, !task.unique()).orElse(-1)) {
      return Optional.of(
          task.unique() ? "all boards are counted in place of the unique ones" : UNIQUE);
    }
    long middle = right.map(all -> middle(all).size()).orElse(0);
    if (middle > 0 && Math.abs(count - expected) == middle) {
      return Optional.of(
          count < expected ? MIDDLE : "mirror symmetry counts the middle column's boards twice");
    }
    if (2 * count == expected || 2 * count == expected - middle) {
      return Optional.of(
          "symmetry breaking searches half of the first row, and never adds the mirror images"
              + " back");
    }
    if (n <= LARGEST_RELAXED && count == withOneDiagonal(n, 0, 0, 0)) {
      return Optional.of(
          "one diagonal direction is not constrained: this is the count when only the other is");
    }
    if (n <= LARGEST_RELAXED && count == LongStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b)) {
      return Optional.of("neither diagonal direction is constrained: the count is n!");
    }
    return expected > 0 && count % expected == 0 ? spare(count) : Optional.empty();
  }

  private Optional<String> spare(long count) {
    return Optional.of(
        "each board is counted "
            + count / expected
            + " times: spare variables, which the board does not determine, multiply the count");
  }

  private static long withOneDiagonal(int n, int row, int columns, int diagonals) {
    return row == n
        ? 1
        : IntStream.range(0, n)
            .filter(column -> (columns >> column & 1) + (diagonals >> (row + column) & 1) == 0)
            .mapToLong(
                column ->
                    withOneDiagonal(
                        n, row + 1, columns | 1 << column, diagonals | 1 << (row + column)))
            .sum();
  }

  private static Set<Board> middle(Set<Board> boards) {
    return select(boards, board -> 2 * board.column(0) + 1 == board.size());
  }

  /** The same boards for a program that fills the columns in turn. */
  private static Set<Board> middleOfFirstColumn(Set<Board> boards) {
    return select(boards, board -> board.size() % 2 == 1 && board.column(board.size() / 2) == 0);
  }

  private static Set<Board> select(Set<Board> boards, Predicate<Board> wanted) {
    return boards.stream().filter(wanted).collect(Collectors.toSet());
  }

  private long orbits(Set<Board> boards) {
    return boards.stream()
        .map(board -> Symmetry.representative(board, task.puzzle()))
        .distinct()
        .count();
  }
}
