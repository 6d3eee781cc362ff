package queenslab.compare.check;

import queenslab.core.Board;

/** A 128-bit hash of a board. The results format stores sums of it, so it must never change. */
public record BoardHash(long high, long low) {
  public static BoardHash of(Board board) {
    long high = 0x243F6A8885A308D3L;
    long low = 0x13198A2E03707344L;
    for (int row = 0; row < board.size(); row++) {
      high = mix(high + board.column(row));
      low = mix(low ^ board.column(row)) + high;
    }
    return new BoardHash(high, low);
  }

  /** One step of Steele, Lea and Flood's SplitMix64. */
  private static long mix(long value) {
    long z = value + 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
