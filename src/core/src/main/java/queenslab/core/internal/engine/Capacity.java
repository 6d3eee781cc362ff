package queenslab.core.internal.engine;

import java.util.Optional;
import queenslab.core.internal.text.Text;

/**
 * The largest puzzle that an engine takes.
 *
 * @param freeRows the most rows to fill: the largest n, on an empty board
 * @param rows the most rows in all, those of placed queens included
 */
public record Capacity(int freeRows, int rows) {
  /** For engines on which a placed queen's row costs next to nothing. */
  private static final int MOST_ROWS = 5000;

  /** Every row counts, whether its queen is placed or not. */
  public static Capacity ofRows(int rows) {
    return new Capacity(rows, rows);
  }

  public static Capacity ofFreeRows(int freeRows) {
    return new Capacity(freeRows, MOST_ROWS);
  }

  /** What the puzzle exceeds, if anything. */
  Optional<String> exceededBy(int size, int free) {
    if (size > rows && free < size) {
      return Optional.of(
          "takes at most "
              + Text.count(rows, "row")
              + ", and this puzzle has "
              + Text.number(size));
    }
    if (free > freeRows) {
      return Optional.of(
          free == size
              ? "takes n up to " + Text.number(freeRows) + " here, not " + Text.number(size)
              : "fills at most "
                  + Text.count(freeRows, "free row")
                  + ", and this puzzle has "
                  + Text.number(free));
    }
    return Optional.empty();
  }
}
