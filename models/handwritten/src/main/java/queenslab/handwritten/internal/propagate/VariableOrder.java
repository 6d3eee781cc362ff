package queenslab.handwritten.internal.propagate;

/** Which row to branch on next. */
enum VariableOrder {
  FIRST_FAIL,
  INPUT_ORDER;

  /** The unfixed row with the least score, or -1 if all are fixed. Ties go to the lowest row. */
  int row(Domains domains) {
    int best = -1;
    long least = Long.MAX_VALUE;
    for (int row = 0; row < domains.rows(); row++) {
      long score = domains.size(row) > 1 ? score(domains, row) : Long.MAX_VALUE;
      if (score < least) {
        least = score;
        best = row;
      }
    }
    return best;
  }

  private long score(Domains domains, int row) {
    return switch (this) {
      case FIRST_FAIL -> domains.size(row);
      case INPUT_ORDER -> row;
    };
  }
}
