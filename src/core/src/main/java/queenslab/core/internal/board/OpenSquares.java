package queenslab.core.internal.board;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/**
 * A puzzle as engines see it: the squares on which a queen may stand. A row with a placed queen has
 * just that square. Other rows lack the squares that are blocked or that a placed queen attacks.
 * Memory is linear in n.
 */
public final class OpenSquares {
  /** Smaller boards stay whole, so that their search trees are those of the board as drawn. */
  private static final int LARGEST_UNCROPPED = 64;

  /** What helps on a tight puzzle is a second viewpoint, which larger boards can't afford. */
  private static final int LARGEST_TIGHT = 200;

  private final PlacedQueens placed;
  private final Square corner;
  private final int size;
  private final @Nullable Square pinned;
  private final boolean emptyBoard;

  private OpenSquares(PlacedQueens placed, Square corner, int size, @Nullable Square pinned) {
    this.placed = placed;
    this.corner = corner;
    this.size = size;
    this.pinned = pinned;
    this.emptyBoard = pinned == null && !placed.puzzle.hasGivens();
  }

  /** The whole board. */
  public static OpenSquares of(Puzzle puzzle) {
    return new OpenSquares(new PlacedQueens(puzzle), new Square(0, 0), puzzle.size(), null);
  }

  /**
   * The puzzle cut down to its free rows and columns, where these form one square window: that
   * window is an ordinary blocked puzzle, which any model of n queens can take.
   */
  public static OpenSquares reduced(Puzzle puzzle) {
    OpenSquares whole = of(puzzle);
    if (puzzle.size() <= LARGEST_UNCROPPED || puzzle.queens().isEmpty()) {
      return whole;
    }
    int[] rows = whole.freeRows();
    int[] columns = whole.freeColumns();
    if (rows.length != columns.length || !isOneBand(rows) || !isOneBand(columns)) {
      return whole;
    }
    return new OpenSquares(whole.placed, new Square(rows[0], columns[0]), rows.length, null);
  }

  private static boolean isOneBand(int[] lines) {
    return lines.length > 0 && lines[lines.length - 1] - lines[0] == lines.length - 1;
  }

  /** The part of this puzzle in which one row's queen stands on the given open square. */
  public OpenSquares pin(Square square) {
    return new OpenSquares(placed, corner, size, square);
  }

  public boolean isPart() {
    return pinned != null;
  }

  public int size() {
    return size;
  }

  public boolean isEmptyBoard() {
    return emptyBoard;
  }

  /** Whether the givens close most squares, so that columns run short as soon as rows do. */
  public boolean isTight() {
    return !emptyBoard
        && size <= LARGEST_TIGHT
        && 2 * IntStream.range(0, size).map(row -> columns(row).length).sum() < size * size;
  }

  public boolean isOpen(int row, int column) {
    if (emptyBoard) {
      return true;
    }
    if (pinned != null && pinned.row() == row) {
      return pinned.column() == column;
    }
    return placed.allows(corner.row() + row, corner.column() + column);
  }

  /** The open columns of a row, in order. */
  public int[] columns(int row) {
    int given = placed.columnIn(corner.row() + row);
    return given >= 0 ? new int[] {given} : lines(column -> isOpen(row, column));
  }

  /** The open columns of a row as a bitmask, on boards of up to 64 columns. */
  public long mask(int row) {
    return Arrays.stream(columns(row)).mapToLong(column -> 1L << column).sum();
  }

  /** The rows that have no placed queen. */
  public int[] freeRows() {
    return lines(row -> placed.columnIn(corner.row() + row) < 0);
  }

  /** The columns that have no placed queen. */
  public int[] freeColumns() {
    return lines(column -> !placed.takesColumn(corner.column() + column));
  }

  /** A board to fill in: the column of each placed queen, and -1 in each free row. */
  public int[] startingBoard() {
    return IntStream.range(0, size).map(row -> placed.columnIn(corner.row() + row)).toArray();
  }

  private int[] lines(IntPredicate wanted) {
    int[] lines = new int[size];
    int count = 0;
    for (int line = 0; line < size; line++) {
      if (wanted.test(line)) {
        lines[count++] = line;
      }
    }
    return count == size ? lines : Arrays.copyOf(lines, count);
  }

  /** Whether the symmetry maps open squares to open squares, and so solutions to solutions. */
  public boolean isUnchangedBy(Symmetry symmetry) {
    for (int row = 0; row < size && !emptyBoard; row++) {
      for (int column : columns(row)) {
        Square image = symmetry.apply(size, new Square(row, column));
        if (!isOpen(image.row(), image.column())) {
          return false;
        }
      }
    }
    return true;
  }

  /** Puts a board of this window back among the placed queens. */
  public Board toWholeBoard(Board board) {
    int n = placed.puzzle.size();
    if (size == n || board.size() != size) {
      return board;
    }
    int[] whole = IntStream.range(0, n).map(placed::columnIn).toArray();
    for (int row = 0; row < size; row++) {
      whole[corner.row() + row] = corner.column() + board.column(row);
    }
    return Board.of(whole);
  }

  /**
   * Why the puzzle plainly has no solution, if so. Such puzzles never reach an engine: each solver
   * fails in its own way on an empty domain, one of them with a segmentation fault.
   */
  public Optional<String> contradiction() {
    if (emptyBoard || placed.conflict != null) {
      return Optional.ofNullable(placed.conflict);
    }
    int[] rows = freeRows();
    int[] columns = freeColumns();
    String why = placed.puzzle.queens().isEmpty() ? " is blocked" : " is blocked or attacked";
    for (int row : rows) {
      if (Arrays.stream(columns).noneMatch(column -> isOpen(row, column))) {
        return Optional.of("every square of row " + (corner.row() + row + 1) + why);
      }
    }
    for (int column : columns) {
      if (Arrays.stream(rows).noneMatch(row -> isOpen(row, column))) {
        return Optional.of("every square of column " + (corner.column() + column + 1) + why);
      }
    }
    return Optional.empty();
  }
}
