package queenslab.handwritten.internal.propagate;

/**
 * The three families of lines that hold one queen at most. Each is an allDifferent over {@code
 * queen[row] + offset(row)}.
 */
enum Lines {
  COLUMNS,
  RISING_DIAGONALS,
  FALLING_DIAGONALS;

  /** What to add to a column to get its line, which is from 0 to 2n - 2. */
  int offset(int row, int n) {
    return switch (this) {
      case COLUMNS -> 0;
      case RISING_DIAGONALS -> row;
      case FALLING_DIAGONALS -> n - 1 - row;
    };
  }
}
