package queenslab.cli.terminal;

import queenslab.compare.check.Verdict;

/** The exit codes, on which scripts rely. */
public final class Exit {
  public static final int DONE = 0;
  public static final int WRONG = 1;
  public static final int BAD_INPUT = 2;
  public static final int INCONCLUSIVE = 3;
  public static final int INTERRUPTED = 130;

  private Exit() {}

  public static int of(Verdict verdict) {
    return switch (verdict.kind()) {
      case AGREE -> DONE;
      case DISAGREE -> WRONG;
      case INCONCLUSIVE -> verdict.badInput() ? BAD_INPUT : INCONCLUSIVE;
    };
  }
}
