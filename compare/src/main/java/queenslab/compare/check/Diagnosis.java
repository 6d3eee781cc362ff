package queenslab.compare.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import queenslab.compare.results.Cause;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Violation.Rule;
import queenslab.formats.boards.WrittenBoard;

/**
 * Lists the causes that fit a wrong answer on one instance, the most telling first. On a small
 * board several fit by chance, so {@link Causes} keeps the one that fits at every size.
 */
final class Diagnosis {
  private static final int LARGEST_RELAXED = 10;
  private static final Set<Rule> ATTACKS =
      EnumSet.of(Rule.COLUMN, Rule.RISING_DIAGONAL, Rule.FALLING_DIAGONAL);

  private final Task task;
  private final long expected;
  private final Optional<Set<Board>> right;
  private final List<Cause> fits = new ArrayList<>();

  Diagnosis(Task task, long expected, Optional<BoardSetSummary> right) {
    this.task = task;
    this.expected = expected;
    this.right = right.filter(BoardSetSummary::allKept).map(summary -> Set.copyOf(summary.kept()));
  }

  List<Cause> of(CellResult answer, Optional<BoardSetSummary> theirs) {
    examine(answer, theirs);
    // A right model has every rule and loses no board, so only its repeats can be explained.
    boolean secondRun =
        answer.defect() != null && answer.defect().kind() == Finding.Kind.SECOND_RUN;
    Set<Cause.Kind> repeats = Set.of(Cause.Kind.REPEATS_ALL, Cause.Kind.REPEATS_SOME);
    return fits.stream().filter(cause -> !secondRun || repeats.contains(cause.kind())).toList();
  }

  private void examine(CellResult answer, Optional<BoardSetSummary> theirs) {
    BoardSetSummary summary = theirs.orElse(null);
    boolean whole = task.goal().wantsAll() && answer.complete();
    if (summary != null && summary.count() == expected && expected > 1) {
      fit(Set.copyOf(summary.kept()).size() == 1, Causes.SAME_ARRAY);
    }
    if (summary != null && summary.invalid() != null) {
      // Only a solver's model has constraints to count.
      fromRules(summary, whole, answer.counters().containsKey("constraints"));
    } else if (whole && answer.found() > 0 && (answer.defect() == null || summary != null)) {
      fit(answer.found() == 1 && expected > 1, Causes.STOPS_AT_FIRST);
      if (summary != null && summary.allKept() && right.isPresent()) {
        fromSets(summary.kept(), right.get());
      } else if (!task.puzzle().hasGivens()
          && answer.found() != expected
          && answer.verified() <= 1) {
        fromCount(answer.found());
      }
    }
  }

  private void fit(boolean evidence, Cause cause) {
    if (evidence) {
      fits.add(cause);
    }
  }

  private void fromRules(BoardSetSummary summary, boolean whole, boolean model) {
    Set<Rule> rules = summary.brokenRules();
    List<Board> boards = summary.kept();
    if (!ATTACKS.containsAll(rules)) {
      Puzzle empty = Puzzle.of(size());
      boolean valid = boards.stream().allMatch(board -> AnswerChecker.isSolution(empty, board));
      fit(model && rules.contains(Rule.OFF_BOARD), Causes.OUT_OF_RANGE);
      fit(boards.size() > 1 && boards.stream().allMatch(Diagnosis::isEmpty), Causes.ALL_EMPTY);
      fit(
          valid && summary.count() == PublishedCounts.of(size(), false).orElse(-1),
          Causes.IGNORES_GIVENS);
      fit(
          valid && boards.size() > 1 && boards.stream().allMatch(this::fitsTransposed),
          Causes.TRANSPOSED);
      return;
    }
    // A rule is missing only if every board that breaks no other rule is there.
    boolean countable =
        whole && !task.unique() && !task.puzzle().hasGivens() && size() <= LARGEST_RELAXED;
    boolean missing = countable && hasRelaxedCount(rules, summary.count());
    boolean losesNone =
        whole
            && (!summary.allKept()
                || right
                    .filter(all -> !all.isEmpty() && Set.copyOf(boards).containsAll(all))
                    .isPresent());
    // A few bad boards may come from a search that knows every rule, and got stuck.
    if (!model && !missing && !losesNone) {
      return;
    }
    fit(missing, Causes.missing(rules));
    fit(missing || (countable && losesNone), Causes.partial(rules));
    fits.add(Causes.broken(rules));
    // What cannot be counted here does not contradict what was counted at other sizes.
    fit(!countable, Causes.missing(rules));
    fit(!countable, Causes.partial(rules));
  }

  private static boolean isEmpty(Board board) {
    return IntStream.of(board.toArray()).allMatch(column -> column == WrittenBoard.NO_QUEEN);
  }

  private boolean fitsTransposed(Board solution) {
    int[] rows = new int[size()];
    IntStream.range(0, size()).forEach(row -> rows[solution.column(row)] = row);
    return AnswerChecker.isSolution(task.puzzle(), Board.of(rows));
  }

  private void fromSets(List<Board> boards, Set<Board> all) {
    Map<Board, Long> times =
        boards.stream().collect(Collectors.groupingBy(board -> board, Collectors.counting()));
    Set<Board> repeated = select(times.keySet(), board -> times.getOrDefault(board, 0L) > 1);
    Set<Board> missing = select(all, board -> !times.containsKey(board));
    if (!repeated.isEmpty()) {
      boolean evenly = missing.isEmpty() && Set.copyOf(times.values()).size() == 1;
      fit(repeated.size() == 1 && all.size() > 1, Causes.ONE_REPEATED);
      fit(missing.isEmpty() && repeated.equals(middle(all)), Causes.MIDDLE_TWICE);
      fit(evenly, Causes.spare(boards.size() / Math.max(1, expected) + " times"));
      fit(evenly, Causes.spare("several times"));
      fit(missing.isEmpty(), Causes.SOME_REPEATED);
    } else if (!missing.isEmpty()) {
      boolean everyOrbit = orbits(times.keySet()) == orbits(all);
      fit(missing.equals(middle(all)) || missing.equals(middleOfFirstColumn(all)), Causes.MIDDLE);
      fit(everyOrbit && boards.size() == orbits(all), Causes.UNIQUE);
      fit(everyOrbit && (missing.size() > 1 || all.size() == 2), Causes.LOSES_IMAGES);
      fit(times.keySet().equals(select(all, board -> board.column(0) < size() / 2)), Causes.HALF);
    }
  }

  private void fromCount(long count) {
    long middle = right.map(all -> middle(all).size()).orElse(0);
    boolean half = 2 * count == expected || 2 * count == expected - middle;
    fit(
        count == PublishedCounts.of(size(), !task.unique()).orElse(-1),
        task.unique() ? Causes.NOT_UNIQUE : Causes.UNIQUE);
    fit(count == expected - middle, Causes.MIDDLE);
    fit(count == expected + middle, Causes.MIDDLE_TWICE);
    fit(half, Causes.HALF);
    fit(half, Causes.LOSES_IMAGES);
    if (size() <= LARGEST_RELAXED) {
      Set<Rule> diagonals = Set.of(Rule.RISING_DIAGONAL, Rule.FALLING_DIAGONAL);
      fit(hasRelaxedCount(Set.of(Rule.RISING_DIAGONAL), count), Causes.ONE_DIAGONAL_COUNT);
      fit(hasRelaxedCount(diagonals, count), Causes.missing(diagonals));
    }
    if (expected > 0 && count % expected == 0) {
      fits.add(Causes.spare(count / expected + " times"));
    }
  }

  private int size() {
    return task.puzzle().size();
  }

  private boolean hasRelaxedCount(Set<Rule> dropped, long count) {
    return relaxedCount(dropped, 0, 0, 0, 0, count + 1) == count;
  }

  /** Counts the boards without these rules, but not beyond {@code most}. */
  private long relaxedCount(
      Set<Rule> dropped, int row, int columns, int sums, int differences, long most) {
    if (row == size()) {
      return 1;
    }
    int attacked =
        (dropped.contains(Rule.COLUMN) ? 0 : columns)
            | (dropped.contains(Rule.RISING_DIAGONAL) ? 0 : sums)
            | (dropped.contains(Rule.FALLING_DIAGONAL) ? 0 : differences);
    long count = 0;
    for (int queen = 1; queen < 1 << size() && count < most; queen <<= 1) {
      if ((attacked & queen) == 0) {
        count +=
            relaxedCount(
                dropped,
                row + 1,
                columns | queen,
                (sums | queen) >> 1,
                (differences | queen) << 1,
                most - count);
      }
    }
    return count;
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
        .map(board -> AnswerChecker.leastImage(task.puzzle(), board))
        .distinct()
        .count();
  }
}
