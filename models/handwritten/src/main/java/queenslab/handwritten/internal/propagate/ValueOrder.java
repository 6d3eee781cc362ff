package queenslab.handwritten.internal.propagate;

import java.util.SplittableRandom;

/** Which column to try first. */
enum ValueOrder {
  MIN,
  MEDIAN,
  RANDOM;

  int column(Domains domains, int row, SplittableRandom random) {
    return switch (this) {
      case MIN -> domains.min(row);
      case MEDIAN -> domains.ranked(row, (domains.size(row) - 1) / 2);
      case RANDOM -> domains.ranked(row, random.nextInt(domains.size(row)));
    };
  }
}
