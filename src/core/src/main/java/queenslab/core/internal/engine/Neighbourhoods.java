package queenslab.core.internal.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/**
 * Says which rows each neighbourhood frees, and how many failures it may take. One that grows frees
 * a row more whenever the search has stalled, and starts small again after each better board.
 */
public final class Neighbourhoods implements LongFunction<List<Integer>> {
  private final int n;
  private final int fewest;
  private final boolean grows;
  private final int lubyUnit;
  private final java.util.Random random;
  private final List<Integer> rows;
  private long runs;
  private long growth;

  /** With a lubyUnit of 0, the failures don't follow Luby's sequence. */
  public Neighbourhoods(int n, int percentKept, boolean grows, int lubyUnit, long seed) {
    this.n = n;
    // Fewer than two queens have nowhere else to go.
    this.fewest = Math.min(n, Math.max(2, n - n * percentKept / 100));
    this.grows = grows;
    this.lubyUnit = lubyUnit;
    this.random = new java.util.Random(seed);
    this.rows = new ArrayList<>(IntStream.range(0, n).boxed().toList());
  }

  /** The rows to free after this many neighbourhoods with no better board, or none to give up. */
  @Override
  public List<Integer> apply(long fruitless) {
    runs++;
    growth = grows ? fruitless / (2L * n) : 0;
    // With no proof to end it, the search gives up once it has long found nothing better.
    if (fruitless >= 100L * n * n || fewest + growth > n) {
      return List.of();
    }
    Collections.shuffle(rows, random);
    return List.copyOf(rows.subList(0, fewest + (int) growth));
  }

  /** The failures allowed to the latest neighbourhood. A larger one needs many more. */
  public long failures() {
    return (lubyUnit > 0 ? lubyUnit * Luby.luby(runs) : 50) * (growth + 1) * (growth + 1);
  }
}
