package queenslab.core.internal.engine;

/** The sequence 1, 1, 2, 1, 1, 2, 4... of Luby, Sinclair and Zuckerman (1993). */
public final class Luby {
  private Luby() {}

  /** Term i of Luby's sequence, from 1. Each run of it is the one before, twice, and a new peak. */
  public static long luby(long i) {
    long peak = Long.highestOneBit(i);
    return i == 2 * peak - 1 ? peak : luby(i - peak + 1);
  }
}
