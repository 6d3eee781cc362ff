package queenslab.core.internal.engine;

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

  /** Every row counts, whether its queen is placed or not. */
  public static Capacity ofRows(int rows) {
    return new Capacity(rows, rows, 0);
  }

  public static Capacity ofFreeRows(int freeRows) {
    return new Capacity(freeRows, Math.max(freeRows, MOST_ROWS), 0);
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

  /** Refuses a puzzle of this size, with so many free rows, if it is too large. */
  void requireRoom(EngineContender contender, int size, int free) {
    if (free == size && size > freeRows) {
      throw refusal(contender, "takes n up to %s here, not %s", freeRows, size);
    } else if (free < size && size > rows) {
      throw refusal(contender, "takes at most %s rows, and this puzzle has %s", rows, size);
    } else if (free > freeRows) {
      throw refusal(
          contender, "fills at most %s free rows, and this puzzle has %s", freeRows, free);
    }
  }

  private static UnsupportedException refusal(
      EngineContender contender, String excess, int most, int asked) {
    String reason = excess.formatted(Text.number(most), Text.number(asked));
    return new UnsupportedException(
        "%s %s. `queens list %s` gives its limits."
            .formatted(contender.name(), reason, contender.engine().name()));
  }
}
