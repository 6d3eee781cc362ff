package queenslab.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One queen in each row. Nothing here says that the board is valid: ask the {@link Verifier}. */
public final class Board implements Comparable<Board> {
  private final int[] columns;

  private Board(int[] columns) {
    this.columns = columns;
  }

  /** The board whose queen in row {@code i} stands in column {@code columns[i]}. */
  public static Board of(int... columns) {
    return new Board(columns.clone());
  }

  public int size() {
    return columns.length;
  }

  public int column(int row) {
    return columns[row];
  }

  public int[] toArray() {
    return columns.clone();
  }

  /** Lexicographic order, which is the order in which a row-by-row backtracker finds boards. */
  @Override
  public int compareTo(Board other) {
    return Arrays.compare(columns, other.columns);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board && Arrays.equals(columns, board.columns);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(columns);
  }

  /** The columns as people read them: counted from 1, with spaces between. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int column : columns) {
      text.append(text.isEmpty() ? "" : " ").append(column + 1L);
    }
    return text.toString();
  }
}
