package queenslab.tools.trace;

import java.util.List;
import java.util.stream.Stream;
import queenslab.core.Square;
import queenslab.core.internal.board.Symmetry;

/**
 * The board at one moment of a propagation.
 *
 * @param left the squares that are still possible
 * @param placed the queens that a branch or the puzzle put there, the latest first
 * @param forced the other queens, in the order in which their rows came down to one square
 * @param symmetries those that the search breaks
 */
record Position(Squares left, List<Square> placed, List<Square> forced, List<Symmetry> symmetries) {
  List<Square> queens() {
    return Stream.concat(placed.stream(), forced.stream()).toList();
  }

  String name(Square queen) {
    return (placed.contains(queen) ? "the queen on " : "the forced queen on ") + queen;
  }

  /** The position with just these squares, and with any queens that this forces. */
  Position leaving(Squares rest) {
    List<Square> known = queens();
    Stream<Square> newlyForced = rest.singles().stream().filter(square -> !known.contains(square));
    return new Position(
        rest, placed, Stream.concat(forced.stream(), newlyForced).toList(), symmetries);
  }

  Position placing(Square queen) {
    return new Position(
        left.withQueen(queen),
        Stream.concat(Stream.of(queen), placed.stream()).toList(),
        forced.stream().filter(other -> !other.equals(queen)).toList(),
        symmetries);
  }

  /** Any queen that this forces is left for {@link #leaving} to find. */
  Position excluding(Square square) {
    return new Position(left.minus(List.of(square)), placed, forced, symmetries);
  }
}
