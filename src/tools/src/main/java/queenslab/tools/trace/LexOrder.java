package queenslab.tools.trace;

import java.util.List;
import java.util.Optional;
import queenslab.core.Square;
import queenslab.core.internal.board.Symmetry;
import queenslab.tools.trace.HallSets.Line;

/** Symmetry breaking keeps a board only if no image of it comes earlier, row by row. */
final class LexOrder {
  private LexOrder() {}

  static Optional<Reason> prune(Squares left, List<Symmetry> broken, Squares wanted) {
    for (Symmetry symmetry : broken) {
      List<Square> crossed =
          wanted.where(
              square -> {
                Squares rivals = left.attackedBy(square, List.of(Line.COLUMN));
                return comesAfterImage(left.withQueen(square).minus(rivals), symmetry);
              });
      if (!crossed.isEmpty()) {
        return Reason.prune(crossed, why("a board with a queen there", symmetry), List.of(), null);
      }
    }
    return Optional.empty();
  }

  static Optional<Reason> deadEnd(Squares left, List<Symmetry> broken) {
    return broken.stream()
        .filter(symmetry -> comesAfterImage(left, symmetry))
        .findFirst()
        .map(symmetry -> Reason.of(why("any board here", symmetry)));
  }

  /** Whether even the rows' leftmost squares come after the rightmost of the image's rows. */
  private static boolean comesAfterImage(Squares squares, Symmetry symmetry) {
    int n = squares.size();
    int[] rightmost = new int[n];
    for (Square square : squares.list()) {
      Square image = symmetry.apply(n, square);
      rightmost[image.row()] = Math.max(rightmost[image.row()], image.column());
    }
    for (int row = 0; row < n; row++) {
      int leftmost = Long.numberOfTrailingZeros(squares.columns(row));
      if (leftmost != rightmost[row]) {
        return leftmost > rightmost[row];
      }
    }
    return false;
  }

  private static String why(String board, Symmetry symmetry) {
    String image =
        switch (symmetry) {
          case IDENTITY -> "copy";
          case MIRROR -> "left-right mirror image";
          case FLIP -> "top-bottom mirror image";
          case HALF_TURN -> "half turn";
          case TRANSPOSE -> "reflection in the falling diagonal";
          case QUARTER_TURN -> "quarter turn clockwise";
          case THREE_QUARTER_TURN -> "quarter turn anticlockwise";
          case ANTI_TRANSPOSE -> "reflection in the rising diagonal";
        };
    return "symmetry breaking, as " + board + " would come after its " + image;
  }
}
