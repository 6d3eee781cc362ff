package queenslab.cli;

import queenslab.compare.internal.check.Verdict;

/** The exit codes, on which scripts rely. */
final class Exit {
  static final int DONE = 0;
  static final int WRONG = 1;
  static final int BAD_INPUT = 2;
  static final int INCONCLUSIVE = 3;
  static final int INTERRUPTED = 130;

  private Exit() {}

  static int of(Verdict verdict) {
    return switch (verdict.kind()) {
      case AGREE -> DONE;
      case DISAGREE -> WRONG;
      case INCONCLUSIVE -> verdict.badInput() ? BAD_INPUT : INCONCLUSIVE;
    };
  }
}
