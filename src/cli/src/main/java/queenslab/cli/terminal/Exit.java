package queenslab.cli.terminal;

import java.util.List;
import queenslab.compare.check.Verdict;
import queenslab.compare.contender.SoloRun;

/** The exit codes, on which scripts rely. */
public final class Exit {
  public static final int DONE = 0;
  public static final int WRONG = 1;
  public static final int BAD_INPUT = 2;
  public static final int INCONCLUSIVE = 3;
  public static final int INTERRUPTED = 130;

  private Exit() {}

  /** The code that is given, unless an answer is wrong. Then the terminal is told how. */
  public static int unlessWrong(int code, List<SoloRun.Wrong> findings, Terminal terminal) {
    findings.forEach(wrong -> terminal.note(wrong.text()));
    return findings.isEmpty() ? code : WRONG;
  }

  public static int of(Verdict verdict) {
    return switch (verdict.kind()) {
      case AGREE -> DONE;
      case DISAGREE -> WRONG;
      case INCONCLUSIVE -> verdict.badInput() ? BAD_INPUT : INCONCLUSIVE;
    };
  }
}
