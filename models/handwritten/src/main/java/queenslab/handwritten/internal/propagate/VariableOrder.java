package queenslab.handwritten.internal.propagate;

import java.util.SplittableRandom;

/** Which row to branch on next. */
enum VariableOrder {
  FIRST_FAIL,
  INPUT_ORDER,
  SMALLEST,
  ANTI_FIRST_FAIL,
  MIDDLE_OUT,
  RANDOM_ROW;

  /** The unfixed row with the least score, or -1 if all are fixed. Ties go to the lowest row. */
  int row(Domains domains, SplittableRandom random) {
    int best = -1;
    long least = Long.MAX_VALUE;
    for (int row = 0; row < domains.rows(); row++) {
      long score = domains.size(row) > 1 ? score(domains, row, random) : Long.MAX_VALUE;
      if (score < least) {
        least = score;
        best = row;
      }
    }
    return best;
  }

  private long score(Domains domains, int row, SplittableRandom random) {
    int n = domains.rows();
    return switch (this) {
      case FIRST_FAIL -> domains.size(row);
      case INPUT_ORDER -> row;
      case SMALLEST -> domains.min(row);
      case ANTI_FIRST_FAIL -> -domains.size(row);
      case MIDDLE_OUT -> (long) n * domains.size(row) + Math.abs(2 * row - (n - 1));
      case RANDOM_ROW -> random.nextInt();
    };
  }
}
