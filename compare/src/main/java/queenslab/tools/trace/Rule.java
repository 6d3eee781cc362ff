package queenslab.tools.trace;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import queenslab.core.Square;
import queenslab.tools.trace.HallSets.Line;

/**
 * The ways to see that a square cannot hold a queen, the plainest first, each with the dead end
 * that it can see. A rule reads only the position, so a student can check it on the picture.
 */
enum Rule {
  ATTACK,
  LAST_IN_COLUMN,
  HALL_ROWS,
  HALL_COLUMNS,
  /** Arc consistency on the binary model. */
  NO_SUPPORT,
  SYMMETRY;

  /** A reason for removing some of the wanted squares. */
  Optional<Reason> prune(Position position, Squares wanted) {
    Squares left = position.left();
    return switch (this) {
      case ATTACK -> attack(position, wanted);
      case LAST_IN_COLUMN -> first(left.size(), column -> lastInColumn(left, column, wanted));
      case HALL_ROWS -> HallSets.usedUp(left, Line.ROW, wanted);
      case HALL_COLUMNS -> HallSets.usedUp(left, Line.COLUMN, wanted);
      case NO_SUPPORT -> first(left.size(), row -> noSupport(left, row, wanted));
      case SYMMETRY -> LexOrder.prune(position, wanted);
    };
  }

  /** A reason why the position holds no board. */
  Optional<Reason> deadEnd(Position position, Squares wanted) {
    Squares left = position.left();
    return switch (this) {
      case ATTACK ->
          emptyRow(left)
              .or(() -> attack(position, wanted).flatMap(next -> forcedClash(position, next)));
      case LAST_IN_COLUMN -> emptyColumn(left);
      case HALL_ROWS -> clash(position).or(() -> HallSets.tooFew(left, Line.ROW));
      case HALL_COLUMNS -> HallSets.tooFew(left, Line.COLUMN);
      case NO_SUPPORT -> Optional.empty();
      case SYMMETRY -> LexOrder.deadEnd(position);
    };
  }

  private static Optional<Reason> first(int n, IntFunction<Optional<Reason>> ofLine) {
    return IntStream.range(0, n).mapToObj(ofLine).flatMap(Optional::stream).findFirst();
  }

  private static Optional<Reason> attack(Position position, Squares wanted) {
    for (Square queen : position.queens()) {
      List<Square> crossed = wanted.attackedBy(queen).list();
      if (!crossed.isEmpty()) {
        return Optional.of(
            Reason.prune(crossed, "attacked by " + position.name(queen), List.of(), queen));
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
    return Optional.of(wanted.inRow(last.get(0).row()).minus(last).list())
        .filter(crossed -> !crossed.isEmpty())
        .map(crossed -> Reason.prune(crossed, why + ", so the row's queen is there", last, null));
  }

  private static Optional<Reason> noSupport(Squares left, int row, Squares wanted) {
    // A queen attacks at most three squares of another row.
    if (Long.bitCount(left.columns(row)) > 3) {
      return Optional.empty();
    }
    List<Square> rest = left.inRow(row).list();
    Squares attackers = wanted.minus(wanted.inRow(row));
    for (Square square : rest) {
      attackers = attackers.attackedBy(square);
    }
    String why = "a queen there would attack every square left in row " + (row + 1);
    return Optional.of(attackers.list())
        .filter(crossed -> !crossed.isEmpty() && !rest.isEmpty())
        .map(crossed -> Reason.prune(crossed, why, rest, null));
  }

  static Optional<Reason> emptyRow(Squares left) {
    Squares all = Squares.all(left.size());
    return IntStream.range(0, left.size())
        .filter(row -> left.columns(row) == 0)
        .mapToObj(
            row -> Reason.of("row " + (row + 1) + " has no value left", all.inRow(row).list()))
        .findFirst();
  }

  private static Optional<Reason> emptyColumn(Squares left) {
    Squares all = Squares.all(left.size());
    return IntStream.range(0, left.size())
        .filter(column -> left.inColumn(column).list().isEmpty())
        .mapToObj(
            column ->
                Reason.of("no row can take column " + (column + 1), all.inColumn(column).list()))
        .findFirst();
  }

  /** A forced queen's attack on another queen is told as a clash, and not as an emptied row. */
  private static Optional<Reason> forcedClash(Position position, Reason attack) {
    return Optional.ofNullable(attack.attacker())
        .filter(position.forced()::contains)
        .flatMap(queen -> clash(position, queen, attack.crossed()));
  }

  private static Optional<Reason> clash(Position position) {
    return position.queens().stream()
        .flatMap(queen -> clash(position, queen, position.left().attackedBy(queen).list()).stream())
        .findFirst();
  }

  private static Optional<Reason> clash(Position position, Square queen, List<Square> attacked) {
    return position.queens().stream()
        .filter(attacked::contains)
        .findFirst()
        .map(
            other ->
                new Reason(
                    "%s clashes with %s along a %s"
                        .formatted(
                            position.name(queen), position.name(other), Reason.line(queen, other)),
                    List.of(),
                    List.of(other),
                    queen));
  }
}
