package queenslab.handwritten.internal.bitboard.count;

/** The ways to fill a {@link Strip} with one set of columns. A set of them is a bitmask. */
final class Ways {
  /** 4 factorial. */
  static final int MOST = 24;

  private final long[] diagonals = new long[Integer.SIZE];
  private final int[] usersOfDiagonal = new int[Long.SIZE];
  private final int[] withinReach;
  private int count;

  Ways(int longestReach) {
    withinReach = new int[longestReach + 1];
  }

  /** {@code distance} is how far from the centre this way's middle-column queen stands, if any. */
  void add(long used, int distance) {
    for (long rest = used; rest != 0; rest &= rest - 1) {
      usersOfDiagonal[Long.numberOfTrailingZeros(rest)] |= 1 << count;
    }
    for (int reach = distance; reach < withinReach.length; reach++) {
      withinReach[reach] |= 1 << count;
    }
    diagonals[count++] = used;
  }

  int withinReach(int reach) {
    return withinReach[reach];
  }

  /** The ways that use any of these diagonals. */
  int using(long wanted) {
    int users = 0;
    for (long rest = wanted; rest != 0; rest &= rest - 1) {
      users |= usersOfDiagonal[Long.numberOfTrailingZeros(rest)];
    }
    return users;
  }

  /** The diagonals of the set's first way. For the empty set the result means nothing. */
  long lowest(int set) {
    return diagonals[Integer.numberOfTrailingZeros(set) % Integer.SIZE];
  }
}
