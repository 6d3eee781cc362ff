package queenslab.core.internal.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/**
 * The eight symmetries of the square. Each transposes or not, and then reverses the rows, the
 * columns, both or neither.
 */
public enum Symmetry {
  IDENTITY(false, false, false),
  MIRROR(false, false, true),
  FLIP(false, true, false),
  HALF_TURN(false, true, true),
  TRANSPOSE(true, false, false),
  QUARTER_TURN(true, false, true),
  THREE_QUARTER_TURN(true, true, false),
  ANTI_TRANSPOSE(true, true, true);

  public static final List<Symmetry> ALL = List.of(values());

  private final boolean transposes;
  private final boolean reversesRows;
  private final boolean reversesColumns;

  Symmetry(boolean transposes, boolean reversesRows, boolean reversesColumns) {
    this.transposes = transposes;
    this.reversesRows = reversesRows;
    this.reversesColumns = reversesColumns;
  }

  public boolean transposes() {
    return transposes;
  }

  public Square apply(int n, Square square) {
    int row = transposes ? square.column() : square.row();
    int column = transposes ? square.row() : square.column();
    return new Square(reversesRows ? n - 1 - row : row, reversesColumns ? n - 1 - column : column);
  }

  /** The image of a board that has one queen in each column. */
  public Board apply(Board board) {
    int[] image = new int[board.size()];
    for (int row = 0; row < image.length; row++) {
      Square square = apply(image.length, new Square(row, board.column(row)));
      image[square.row()] = square.column();
    }
    return Board.of(image);
  }

  /**
   * The image of a board of solver variables, for a symmetry-breaking constraint to compare with.
   *
   * @param complement makes the expression {@code n - 1 - x}
   */
  public <V> List<V> apply(List<V> columnOfRow, List<V> rowOfColumn, UnaryOperator<V> complement) {
    List<V> image = new ArrayList<>(transposes ? rowOfColumn : columnOfRow);
    if (reversesRows) {
      Collections.reverse(image);
    }
    if (reversesColumns) {
      image.replaceAll(complement);
    }
    return image;
  }

  /** The distinct images of a board, the board itself first: 1, 2, 4 or 8 of them. */
  public static Set<Board> orbit(Board board, List<Symmetry> symmetries) {
    Set<Board> images = new LinkedHashSet<>();
    images.add(board);
    if (isPermutation(board)) {
      symmetries.forEach(symmetry -> images.add(symmetry.apply(board)));
    }
    return images;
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
