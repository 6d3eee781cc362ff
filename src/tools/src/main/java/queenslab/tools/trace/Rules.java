package queenslab.tools.trace;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import queenslab.core.Square;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Pruning;
import queenslab.tools.trace.HallSets.Line;

/**
 * The rules of one search, each with the kinds of line on which it works. A rule reads only the
 * position, so a student can check it on the picture.
 */
final class Rules {
  private static final List<Line> ALL = List.of(Line.values());

  private final Map<Pruning, List<Line>> rules = new EnumMap<>(Pruning.class);
  private final List<Symmetry> broken;

  /** The rules that an engine states. */
  Rules(Set<Pruning> stated, List<Symmetry> broken) {
    this.broken = broken;
    List<Line> lines =
        stated.contains(Pruning.USED_DIAGONALS) ? ALL : List.of(Line.ROW, Line.COLUMN);
    stated.forEach(rule -> rules.put(rule, lines));
    rules.put(Pruning.ATTACK, ALL);
    rules.put(Pruning.SYMMETRY, ALL);
  }

  /** A user's model has a rule, on a kind of line, only if it never came to rest with it unused. */
  static Rules borneOut(List<Position> rests, List<Symmetry> broken) {
    Rules own = new Rules(Set.of(Pruning.FORCED_QUEENS), broken);
    List<Line> lines = own.keep(Pruning.ATTACK, ALL, rests);
    // The other rules take it that every queen is on the board.
    if (rests.stream().allMatch(rest -> rest.wide().isEmpty())) {
      own.keep(Pruning.LAST_IN_COLUMN, List.of(Line.COLUMN), rests);
      own.keep(Pruning.NO_SUPPORT, List.of(Line.ROW), rests);
      // Choco's default allDifferent always looks for intervals, but only now and then for sets.
      own.rules.put(Pruning.ROW_SETS, own.keep(Pruning.ROW_INTERVALS, lines, rests));
      own.rules.put(Pruning.COLUMN_SETS, own.keep(Pruning.COLUMN_INTERVALS, lines, rests));
    }
    own.rules.values().removeIf(List::isEmpty);
    return own;
  }

  private List<Line> keep(Pruning rule, List<Line> lines, List<Position> rests) {
    Predicate<Line> used =
        line ->
            rests.stream()
                .allMatch(rest -> prune(rule, List.of(line), rest, rest.left()).isEmpty());
    rules.put(rule, lines.stream().filter(used).toList());
    return lines(rule);
  }

  boolean has(Pruning rule) {
    return rules.containsKey(rule);
  }

  List<Line> lines(Pruning rule) {
    return rules.getOrDefault(rule, List.of());
  }

  /**
   * The plainest reason for removing some of the wanted squares. In a failed node it may be for
   * other squares, or be the dead end, which crosses nothing.
   */
  Optional<Reason> next(Position position, Squares wanted, boolean failed) {
    // Forward checking that forces nothing always gets as far as its own dead end.
    Squares among = failed && has(Pruning.FORCED_QUEENS) ? position.left() : wanted;
    for (Pruning rule : rules.keySet()) {
      Optional<Reason> deadEnd = failed ? deadEnd(rule, lines(rule), position) : Optional.empty();
      Optional<Reason> found = deadEnd.or(() -> prune(rule, lines(rule), position, among));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private Optional<Reason> prune(
      Pruning rule, List<Line> lines, Position position, Squares wanted) {
    Squares left = position.left();
    return switch (rule) {
      case ATTACK -> attack(position, lines, wanted);
      case LAST_IN_COLUMN -> first(left.size(), column -> lastInColumn(left, column, wanted));
      case ROW_INTERVALS, COLUMN_INTERVALS, ROW_SETS, COLUMN_SETS ->
          HallSets.usedUp(rule, lines, left, wanted);
      case NO_SUPPORT -> first(left.size(), row -> noSupport(left, row, wanted));
      case SYMMETRY -> LexOrder.prune(left, broken, wanted);
      case FORCED_QUEENS, USED_DIAGONALS -> Optional.empty();
    };
  }

  private Optional<Reason> deadEnd(Pruning rule, List<Line> lines, Position position) {
    Squares left = position.left();
    return switch (rule) {
      case ATTACK -> emptyRow(position).or(() -> clash(position, lines));
      case LAST_IN_COLUMN -> first(left.size(), column -> emptyColumn(left, column));
      case ROW_INTERVALS, COLUMN_INTERVALS, ROW_SETS, COLUMN_SETS ->
          HallSets.tooFew(rule, lines, left);
      case SYMMETRY -> LexOrder.deadEnd(left, broken);
      case FORCED_QUEENS, USED_DIAGONALS, NO_SUPPORT -> Optional.empty();
    };
  }

  private static Optional<Reason> first(int n, IntFunction<Optional<Reason>> ofLine) {
    return IntStream.range(0, n).mapToObj(ofLine).flatMap(Optional::stream).findFirst();
  }

  private static Optional<Reason> attack(Position position, List<Line> lines, Squares wanted) {
    for (Square queen : position.queens()) {
      List<Square> crossed = wanted.attackedBy(queen, lines).list();
      if (!crossed.isEmpty()) {
        return Reason.prune(crossed, "attacked by " + position.name(queen), List.of(), queen);
      }
    }
    return Optional.empty();
  }

  private static Optional<Reason> lastInColumn(Squares left, int column, Squares wanted) {
    List<Square> last = left.inColumn(column).list();
    if (last.size() != 1) {
      return Optional.empty();
    }
    String why = "column " + (column + 1) + " has one square left, " + last.get(0);
    List<Square> crossed = wanted.inRow(last.get(0).row()).minus(last).list();
    return Reason.prune(crossed, why + ", so the row's queen is there", last, null);
  }

  private static Optional<Reason> noSupport(Squares left, int row, Squares wanted) {
    List<Square> rest = left.inRow(row).list();
    // A queen attacks at most three squares of another row.
    if (rest.isEmpty() || rest.size() > 3) {
      return Optional.empty();
    }
    Squares attackers = wanted;
    for (Square square : rest) {
      attackers = attackers.attackedBy(square, ALL);
    }
    String why = "a queen there would attack every square left in row " + (row + 1);
    return Reason.prune(attackers.list(), why, rest, null);
  }

  static Optional<Reason> emptyRow(Position position) {
    Squares all = Squares.all(position.left().size());
    return IntStream.range(0, all.size())
        .filter(row -> position.left().columns(row) == 0 && !position.wide().contains(row))
        .mapToObj(
            row -> Reason.of("row " + (row + 1) + " has no value left", all.inRow(row).list()))
        .findFirst();
  }

  private static Optional<Reason> emptyColumn(Squares left, int column) {
    List<Square> all = Squares.all(left.size()).inColumn(column).list();
    return all.stream().anyMatch(left::has)
        ? Optional.empty()
        : Optional.of(Reason.of("no row can take column " + (column + 1), all));
  }

  /** A forced queen's attack on another queen is told as a clash, and not as an emptied row. */
  private static Optional<Reason> clash(Position position, List<Line> lines) {
    for (Square queen : position.forced()) {
      Squares attacked = position.left().attackedBy(queen, lines);
      for (Square other : position.forced()) {
        if (attacked.has(other)) {
          String text =
              "%s clashes with %s along a %s"
                  .formatted(position.name(queen), position.name(other), Reason.line(queen, other));
          return Optional.of(new Reason(text, List.of(), List.of(other), queen));
        }
      }
    }
    return Optional.empty();
  }
}
