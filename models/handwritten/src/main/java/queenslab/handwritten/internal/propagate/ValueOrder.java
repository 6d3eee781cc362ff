package queenslab.handwritten.internal.propagate;

import java.util.SplittableRandom;

/** Which column to try first. */
enum ValueOrder {
  MIN,
  MAX,
  MEDIAN,
  MIDDLE,
  RANDOM,
  /** Tries all the columns up to the chosen one, and then the others. */
  BISECT;

  int column(Domains domains, int row, SplittableRandom random) {
    return switch (this) {
      case MIN -> domains.min(row);
      case MAX -> domains.max(row);
      case MEDIAN -> domains.ranked(row, (domains.size(row) - 1) / 2);
      case MIDDLE -> nearestCentre(domains, row);
      case RANDOM -> domains.ranked(row, random.nextInt(domains.size(row)));
      case BISECT -> (domains.min(row) + domains.max(row)) / 2;
    };
  }

  private static int nearestCentre(Domains domains, int row) {
    int best = domains.min(row);
    for (int column = best; column >= 0; column = domains.next(row, column + 1)) {
      best = best + column < domains.rows() - 1 ? column : best;
    }
    return best;
  }
}
