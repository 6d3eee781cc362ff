package queenslab.coursework.marks;

import java.util.Locale;
import queenslab.coursework.work.Trouble;

/** What {@code mark} can say of a piece of work. The words are part of its CSV. */
public enum Result {
  RIGHT(Standing.PASSED),
  WRONG(Standing.FAILED),
  CRASHED(Standing.FAILED),
  OUT_OF_MEMORY(Standing.FAILED),
  OUT_OF_DISK(Standing.FAILED),
  TOO_MANY_PROCESSES(Standing.FAILED),
  COUNTS_ONLY(Standing.FAILED),
  ONE_SIZE(Standing.FAILED),
  BAD_OUTPUT(Standing.FAILED),
  RULE_BROKEN(Standing.FAILED),
  TIMEOUT(Standing.UNFINISHED),
  BAD_INPUT(Standing.UNFINISHED),
  NOT_UNDERSTOOD(Standing.NOT_JUDGED),
  UNCHECKED(Standing.NOT_JUDGED),
  UNAVAILABLE(Standing.NOT_JUDGED),
  PENDING(Standing.NOT_JUDGED);

  /** What a result means for the score. */
  public enum Standing {
    PASSED,
    FAILED,
    /** It gave no answer, by its own fault. */
    UNFINISHED,
    /** Nothing shows that it is at fault, so it has no score. */
    NOT_JUDGED
  }

  private final Standing standing;

  Result(Standing standing) {
    this.standing = standing;
  }

  /** Under an assignment, work that cannot be judged has not kept to the sheet. */
  static Result of(Trouble.Kind trouble, boolean assigned) {
    return switch (trouble) {
      case NO_SOURCE, DOES_NOT_COMPILE -> BAD_INPUT;
      case CANNOT_START, MISSING -> UNAVAILABLE;
      case UNREADABLE, UNKNOWN_QUEENS -> assigned ? BAD_INPUT : NOT_UNDERSTOOD;
      case OTHER_VERSION, UNUSABLE, OBJECTIVE, UNSUPPORTED, RESTARTS, NO_EVIDENCE ->
          assigned ? BAD_INPUT : UNCHECKED;
      case WANTS_MORE, EXITED -> assigned ? CRASHED : UNCHECKED;
      case BAD_OUTPUT -> BAD_OUTPUT;
      case OTHER_SIZE -> ONE_SIZE;
      case CRASHED -> CRASHED;
      case OUT_OF_MEMORY -> OUT_OF_MEMORY;
      case OUT_OF_DISK -> OUT_OF_DISK;
      case TOO_MANY_PROCESSES -> TOO_MANY_PROCESSES;
    };
  }

  public Standing standing() {
    return standing;
  }

  @Override
  public String toString() {
    return this == WRONG ? name() : name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
