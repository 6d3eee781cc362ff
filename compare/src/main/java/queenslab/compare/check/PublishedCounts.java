package queenslab.compare.check;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import queenslab.core.internal.text.Resources;

/** The OEIS's counts for the empty board. They check answers, and never supply them. */
public final class PublishedCounts {
  private static final List<List<Long>> ROWS =
      Resources.read(PublishedCounts.class, "published-counts.tsv")
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> Stream.of(line.split("\t")).map(Long::valueOf).toList())
          .toList();

  private PublishedCounts() {}

  /** The count for the largest size that has one. */
  static long largest(boolean unique) {
    return ROWS.get(ROWS.size() - 1).get(unique ? 2 : 1);
  }

  public static OptionalLong of(int n, boolean unique) {
    return ROWS.stream()
        .filter(row -> row.get(0) == n)
        .mapToLong(row -> row.get(unique ? 2 : 1))
        .findFirst();
  }
}
