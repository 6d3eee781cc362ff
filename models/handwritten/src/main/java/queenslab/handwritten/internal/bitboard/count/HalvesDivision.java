package queenslab.handwritten.internal.bitboard.count;

import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Division;

/**
 * Counts the empty board by meeting in the middle. A unit decides which columns the top half uses,
 * which leaves the others to the bottom half. The two halves can then clash only on a diagonal, so
 * each is listed alone, and the boards are the pairs that share no diagonal. On an odd board the
 * unit also places the middle row's queen.
 *
 * <p>Only one unit of each symmetric family is searched, and weighted by the family's size.
 */
public final class HalvesDivision implements Division {
  public static final int SMALLEST_SIZE = 4;

  /** Joining in batches is slower, but keeps a thread within 1 GB. Only n = 26 and 27 need it. */
  private static final int BATCH_SIZE = 24_000_000;

  private final Geometry geometry;
  private final int n;
  private final int half;
  private final boolean unique;
  private final boolean usesArms;
  private final Kernel kernel;
  private final Quadrants topQuadrants;
  private final Quadrants bottomQuadrants;

  /** The ways to give half of the {@code 2 * half} columns to the top, as bitmasks. */
  private final int[] splits;

  public HalvesDivision(int n, boolean unique, Kernel kernel) {
    this(n, unique, true, kernel);
  }

  private HalvesDivision(int n, boolean unique, boolean usesArms, Kernel kernel) {
    this.geometry = new Geometry(n);
    this.n = n;
    this.half = n / 2;
    this.unique = unique;
    this.usesArms = usesArms;
    this.kernel = kernel;
    topQuadrants = new Quadrants(geometry, true);
    bottomQuadrants = new Quadrants(geometry, false);
    // Flipping the board swaps the halves, so the last column can always go to the bottom.
    IntStream.Builder found = IntStream.builder();
    for (int split = (1 << half) - 1; split < 1 << (2 * half - 1); split = nextOfSameSize(split)) {
      if (n % 2 == 1 || mirrorWeight(split) > 0) {
        found.add(split);
      }
    }
    splits = found.build().toArray();
  }

  /** Gosper's hack: the next larger number with as many bits set. */
  private static int nextOfSameSize(int set) {
    int lowest = Integer.lowestOneBit(set);
    int carried = set + lowest;
    return carried | (((set ^ carried) >>> 2) / lowest);
  }

  /**
   * 2 if the split also stands for its mirror image, 1 if it is its own, and 0 if it is stood for.
   */
  private int mirrorWeight(int split) {
    int mirrored = Integer.reverse(split) >>> (Integer.SIZE - 2 * half);
    int flipped = ~mirrored & ((1 << (2 * half)) - 1);
    return 1 + Integer.signum(Math.min(mirrored, flipped) - split);
  }

  @Override
  public String scheme() {
    return usesArms ? "halves-2" : "halves-1";
  }

  /** The same units, but each counts its own boards and not their transposes in other units. */
  @Override
  public Division older() {
    return new HalvesDivision(n, unique, false, kernel);
  }

  @Override
  public int units() {
    return joins() + (unique ? SymmetricBoards.units(n) : 0);
  }

  private int joins() {
    return splits.length * (n % 2 == 1 ? half + 1 : 1);
  }

  /**
   * By Burnside's lemma, the unique boards are the mean number that a symmetry leaves unchanged.
   */
  @Override
  public long divisor() {
    return unique ? 8 : 1;
  }

  @Override
  public UnitCounter newCounter(BooleanSupplier stop) {
    Halves tops = new Halves(geometry, topQuadrants, BATCH_SIZE);
    Halves bottoms = new Halves(geometry, bottomQuadrants, BATCH_SIZE);
    Join join = new Join(geometry, kernel, stop);
    return unit -> {
      long count =
          unit < joins()
              ? count(unit, tops, bottoms, join)
              : new SymmetricBoards(n, stop).count(unit - joins());
      return stop.getAsBoolean() ? OptionalLong.empty() : OptionalLong.of(count);
    };
  }

  private long count(int unit, Halves tops, Halves bottoms, Join join) {
    int split = splits[unit % splits.length];
    MiddleQueen middle = new MiddleQueen(geometry, n % 2 == 1 ? unit / splits.length : -1);
    // The flip doubles every unit. An off-centre middle queen adds the mirror and the transpose.
    int weight = 2 * (middle.isOffCentre() ? 4 : mirrorWeight(split));
    if (weight == 0) {
      return 0;
    }
    int topColumns = middle.skipColumn(split);
    int bottomColumns = middle.skipColumn(~split & ((1 << (2 * half)) - 1));
    boolean byArms = usesArms && !middle.isOffCentre();
    int limit = byArms ? Arms.ofColumns(geometry, topColumns) : Arms.NO_LIMIT;
    Halves.Batches withBottoms =
        (top, tiedTop) -> {
          Halves.Batches pairs =
              (bottom, tiedBottom) ->
                  (byArms ? 2 : 1) * join.count(top, bottom)
                      + join.count(tiedTop, bottom)
                      + join.count(top, tiedBottom)
                      + join.count(tiedTop, tiedBottom);
          return bottoms.sum(bottomColumns, middle, limit, pairs);
        };
    return weight * tops.sum(topColumns, middle, limit, withBottoms);
  }
}
