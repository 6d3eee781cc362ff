package queenslab.core.internal.engine;

import java.util.Optional;
import queenslab.core.internal.text.Text;

/**
 * The largest puzzle that an engine takes.
 *
 * @param freeRows the most rows to fill: the largest n, on an empty board
 * @param rows the most rows in all, those of placed queens included
 * @param heapBytes about the least Java heap in which the planned search runs
 */
public record Capacity(int freeRows, int rows, long heapBytes) {
  /** For engines on which a placed queen's row costs next to nothing. */
  private static final int MOST_ROWS = 5000;

  public Capacity(int freeRows, int rows) {
    this(freeRows, rows, 0);
  }

  /** Every row counts, whether its queen is placed or not. */
  public static Capacity ofRows(int rows) {
    return new Capacity(rows, rows);
  }

  public static Capacity ofFreeRows(int freeRows) {
    return new Capacity(freeRows, Math.max(freeRows, MOST_ROWS));
  }

  public Capacity needingHeap(double bytes) {
    return new Capacity(freeRows, rows, (long) bytes);
  }

  /** Asked in the JVM that will search, as a worker's heap may not be its parent's. */
  void requireHeap(String contender) {
    long heap = Runtime.getRuntime().maxMemory();
    if (heapBytes > heap) {
      String size = (((heapBytes * 9 / 8) >> 30) + 1) + "g";
      throw new UnsupportedException(
          ("%s needs a heap of about %s MB here, and has %s MB. Raise it with --heap %s in compare,"
                  + " or else with QUEENS_OPTS=-Xmx%s.")
              .formatted(
                  contender, Text.number(heapBytes >> 20), Text.number(heap >> 20), size, size));
    }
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
