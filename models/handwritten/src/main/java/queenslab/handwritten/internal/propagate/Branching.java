package queenslab.handwritten.internal.propagate;

import java.util.SplittableRandom;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Settings;

/** The variable order and the value order. */
final class Branching {
  private final boolean firstFail;
  private final String valueOrder;
  private final SplittableRandom random;

  Branching(Settings settings) {
    firstFail = settings.has("first-fail");
    valueOrder = settings.word(Axis.VALUE_ORDER);
    random = new SplittableRandom(settings.number(Axis.SEED));
  }

  /** The row to branch on, or -1 if all are fixed. Ties go to the lowest row. */
  int row(Domains domains) {
    int best = -1;
    for (int row = 0; row < domains.rows(); row++) {
      if (domains.size(row) > 1
          && (best < 0 || (firstFail && domains.size(row) < domains.size(best)))) {
        best = row;
      }
    }
    return best;
  }

  /** The column to try. Of two medians, the lower. */
  int column(Domains domains, int row) {
    int rank =
        switch (valueOrder) {
          case "median" -> (domains.size(row) - 1) / 2;
          case "random" -> random.nextInt(domains.size(row));
          default -> 0;
        };
    int column = domains.min(row);
    for (int i = 0; i < rank; i++) {
      column = domains.next(row, column + 1);
    }
    return column;
  }
}
