package queenslab.tools.trace;

import java.util.List;
import java.util.stream.Stream;
import queenslab.core.Square;

/**
 * The board at one moment of a propagation.
 *
 * @param left the squares that are still possible
 * @param placed the queens that a branch or the puzzle put there
 * @param forced the other queens, in the order in which their rows came down to one square
 * @param wide the rows in which a faulty model still allows a value that is off the board
 */
record Position(Squares left, List<Square> placed, List<Square> forced, List<Integer> wide) {
  List<Square> queens() {
    return Stream.concat(placed.stream(), forced.stream()).toList();
  }

  String name(Square queen) {
    return (placed.contains(queen) ? "the queen on " : "the forced queen on ") + queen;
  }

  Position leaving(Squares rest) {
    return new Position(rest, placed, forced.stream().filter(rest::has).toList(), wide);
  }

  /** The position in which each row that is down to one value has its queen. */
  Position forcing() {
    List<Square> known = queens();
    Stream<Square> more =
        left.singles().stream().filter(last -> !known.contains(last) && !wide.contains(last.row()));
    return new Position(left, placed, Stream.concat(forced.stream(), more).toList(), wide);
  }
}
