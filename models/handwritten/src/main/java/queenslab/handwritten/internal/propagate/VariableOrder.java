package queenslab.handwritten.internal.propagate;

import java.util.SplittableRandom;
import java.util.function.IntPredicate;

/** Which row to branch on next. */
enum VariableOrder {
  FIRST_FAIL,
  INPUT_ORDER,
  SMALLEST,
  ANTI_FIRST_FAIL,
  MIDDLE_OUT,
  MIDDLE_FIRST,
  RANDOM_ROW;

  /** The open row with the least score, or -1 if none is open. Ties go to the lowest row. */
  int row(Domains domains, IntPredicate open, SplittableRandom random) {
    int best = -1;
    long least = Long.MAX_VALUE;
    for (int row = 0; row < domains.rows(); row++) {
      long score = open.test(row) ? score(domains, row, random) : Long.MAX_VALUE;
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
      case MIDDLE_FIRST -> Math.abs(2 * row - (n - 1));
      case RANDOM_ROW -> random.nextInt();
    };
  }
}
