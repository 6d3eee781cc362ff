package queenslab.coursework.diagnosis;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.check.WrongAnswer;
import queenslab.compare.results.CellResult;
import queenslab.core.Board;
import queenslab.core.Task;
import queenslab.core.Violation.Rule;
import queenslab.core.internal.board.Symmetry;

/**
 * Lists the causes that fit a wrong answer on one instance, the most telling first. On a small
 * board several fit by chance, so {@link Causes} keeps the one that fits at every size.
 */
public final class Diagnosis {
  private static final int LARGEST_RELAXED = 10;
  private static final Set<Rule> ATTACKS =
      EnumSet.of(Rule.COLUMN, Rule.RISING_DIAGONAL, Rule.FALLING_DIAGONAL);

  private final Task task;
  private final long expected;
  private final Optional<Set<Board>> right;
  private final List<String> fits = new ArrayList<>();

  private Diagnosis(Task task, long expected, Optional<BoardSetSummary> right) {
    this.task = task;
    this.expected = expected;
    this.right = right.filter(BoardSetSummary::allKept).map(summary -> Set.copyOf(summary.kept()));
  }

  public static List<String> of(WrongAnswer wrong) {
    Diagnosis diagnosis = new Diagnosis(wrong.task(), wrong.expected(), wrong.right());
    diagnosis.examine(wrong.answer(), wrong.theirs());
    return List.copyOf(diagnosis.fits);
  }

  private void examine(CellResult answer, Optional<BoardSetSummary> theirs) {
    BoardSetSummary summary = theirs.orElse(null);
    boolean whole = task.goal().wantsAll() && answer.complete();
    if (summary != null && summary.count() == expected && expected > 1) {
      fit(Set.copyOf(summary.kept()).size() == 1, Causes.SAME_ARRAY);
    }
    if (summary != null && summary.invalid() != null) {
      fromRules(summary, summary.invalid().board(), whole);
    } else if (whole && answer.found() > 0 && (answer.defect() == null || summary != null)) {
      fit(answer.found() == 1 && expected > 1, Causes.STOPS_AT_FIRST);
      if (summary != null && summary.allKept() && right.isPresent()) {
        fromSets(summary.kept(), right.get());
      } else if (!task.puzzle().hasGivens() && answer.found() != expected) {
        fromCount(answer.found());
      }
    }
  }

  private void fit(boolean evidence, String cause) {
    if (evidence) {
      fits.add(cause);
    }
  }

  private void fromRules(BoardSetSummary summary, Board invalid, boolean whole) {
    Set<Rule> rules = summary.brokenRules();
    fit(rules.contains(Rule.OFF_BOARD), Causes.OUT_OF_RANGE);
    if (!ATTACKS.containsAll(rules)) {
      fit(
          !rules.contains(Rule.SIZE)
              && !rules.contains(Rule.OFF_BOARD)
              && AnswerChecker.isSolution(task.puzzle(), Symmetry.TRANSPOSE.apply(invalid)),
          Causes.TRANSPOSED);
      return;
    }
    // A rule is missing only if every board that breaks no other rule is there.
    boolean countable =
        whole && !task.unique() && !task.puzzle().hasGivens() && size() <= LARGEST_RELAXED;
    boolean missing = countable && hasRelaxedCount(rules, summary.count());
    boolean losesNone =
        right.filter(all -> Set.copyOf(summary.kept()).containsAll(all)).isPresent();
    fit(missing, Causes.missing(rules));
    fit(missing || (countable && (losesNone || !summary.allKept())), Causes.partial(rules));
    fits.add(Causes.broken(rules));
    // What cannot be counted here does not contradict what was counted at other sizes.
    fit(!countable, Causes.missing(rules));
    fit(!countable, Causes.partial(rules));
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
        .map(board -> Symmetry.representative(board, task.puzzle()))
        .distinct()
        .count();
  }
}
