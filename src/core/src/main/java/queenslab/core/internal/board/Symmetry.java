package queenslab.core.internal.board;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import queenslab.core.Board;
import queenslab.core.Objective;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** The eight symmetries of the square, in the order of their numbers in {@link Images}. */
public enum Symmetry {
  IDENTITY,
  MIRROR,
  FLIP,
  HALF_TURN,
  TRANSPOSE,
  QUARTER_TURN,
  THREE_QUARTER_TURN,
  ANTI_TRANSPOSE;

  public static final List<Symmetry> ALL = List.of(values());

  @SuppressWarnings("EnumOrdinal")
  public int number() {
    return ordinal();
  }

  public Square apply(int n, Square square) {
    int row = (number() & 4) == 0 ? square.row() : square.column();
    int column = (number() & 4) == 0 ? square.column() : square.row();
    return new Square(
        (number() & 2) == 0 ? row : n - 1 - row, (number() & 1) == 0 ? column : n - 1 - column);
  }

  /** Whether every board has the same value as its image. */
  public boolean keeps(Objective objective) {
    int n = objective.weights().size();
    ToIntFunction<Square> weight = at -> objective.weights().get(at.row()).get(at.column());
    return switch (objective.measure()) {
      case DISTANCE -> List.of(IDENTITY, HALF_TURN, TRANSPOSE, ANTI_TRANSPOSE).contains(this);
      case STEPS -> List.of(IDENTITY, MIRROR, FLIP, HALF_TURN).contains(this);
      case WEIGHTS ->
          IntStream.range(0, n * n)
              .mapToObj(i -> new Square(i / n, i % n))
              .allMatch(square -> weight.applyAsInt(square) == weight.applyAsInt(apply(n, square)));
    };
  }

  /** The distinct images of a board, the board itself first: 1, 2, 4 or 8 of them. */
  public static List<Board> orbit(Board board, List<Symmetry> symmetries) {
    int[] numbers = symmetries.stream().mapToInt(Symmetry::number).toArray();
    return isPermutation(board)
        ? Images.orbit(board.toArray(), numbers).stream().map(Board::of).toList()
        : List.of(board);
  }

  /**
   * The board that stands for this one among unique boards: its least image that fits the givens.
   */
  public static Board representative(Board board, Puzzle puzzle) {
    Board least = board;
    for (Board image : orbit(board, ALL)) {
      if (image.compareTo(least) < 0 && fitsGivens(image, puzzle)) {
        least = image;
      }
    }
    return least;
  }

  private static boolean fitsGivens(Board board, Puzzle puzzle) {
    Predicate<Square> hasQueen = square -> board.column(square.row()) == square.column();
    return !puzzle.hasGivens()
        || (puzzle.queens().stream().allMatch(hasQueen)
            && puzzle.blocked().stream().noneMatch(hasQueen));
  }

  /** A faulty model can produce boards that have no images. They must still reach the verifier. */
  private static boolean isPermutation(Board board) {
    BitSet columns = new BitSet();
    for (int row = 0; row < board.size(); row++) {
      if (board.column(row) >= 0 && board.column(row) < board.size()) {
        columns.set(board.column(row));
      }
    }
    return columns.cardinality() == board.size();
  }
}
