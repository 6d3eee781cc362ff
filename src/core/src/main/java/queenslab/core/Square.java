package queenslab.core;

/** A square. Rows and columns count from 0, and row 0 is on top. */
public record Square(int row, int column) implements Comparable<Square> {
  @Override
  public int compareTo(Square other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }

  /** The square as people read it: {@code (row,column)}, counted from 1. */
  @Override
  public String toString() {
    return "(" + (row + 1L) + "," + (column + 1L) + ")";
  }
}
