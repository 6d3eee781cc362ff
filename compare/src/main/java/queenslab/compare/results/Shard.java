package queenslab.compare.results;

import java.util.BitSet;
import java.util.StringJoiner;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** Share number {@code index}, from 1, of {@code count}. */
public record Shard(int index, int count) {
  public static final Shard WHOLE = new Shard(1, 1);
  private static final int MOST = 1_000_000;

  public Shard {
    if (index < 1 || index > count || count > MOST) {
      throw new BadInputException(
          "a shard is I/K, with I from 1 to K and K at most " + Text.number(MOST));
    }
  }

  /**
   * Deals items out there and back again, so that shares stay even when the items' costs rise or
   * fall steadily.
   */
  public boolean owns(int item) {
    return index - 1 == (item / count % 2 == 0 ? item % count : count - 1 - item % count);
  }

  /** "3, 5..9", for a message. */
  public static String ranges(BitSet indexes) {
    StringJoiner text = new StringJoiner(", ");
    for (int from = indexes.nextSetBit(0);
        from >= 0;
        from = indexes.nextSetBit(indexes.nextClearBit(from))) {
      int to = indexes.nextClearBit(from) - 1;
      text.add(from == to ? "" + from : from + (to == from + 1 ? ", " : "..") + to);
    }
    return text.toString();
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }
}
