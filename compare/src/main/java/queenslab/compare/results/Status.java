package queenslab.compare.results;

import java.util.Locale;
import queenslab.core.StopReason;

/** How a cell ended. The words are part of the CSV and JSON formats. */
public enum Status {
  /** The goal was reached, or shown to be impossible. */
  COMPLETE,
  TIMEOUT,
  FAILURE_LIMIT,
  GAVE_UP,
  /** It overran its time limit and the grace period, and was killed. */
  HUNG,
  /** A smaller size had already reached a limit. */
  SKIPPED,
  UNAVAILABLE,
  /** Not run yet. Such cells are never saved: they stand in for the missing ones. */
  PENDING,
  UNSUPPORTED,
  BAD_INPUT,
  CRASHED,
  OUT_OF_MEMORY,
  /** A program's output looks like data, but fits no rule. */
  NOT_UNDERSTOOD,
  /** A program's answer was read, but has nothing in it that can be checked for this task. */
  UNCHECKED;

  public static Status of(StopReason reason) {
    return switch (reason) {
      case COMPLETE -> COMPLETE;
      case TIME_LIMIT -> TIMEOUT;
      case FAILURE_LIMIT -> FAILURE_LIMIT;
      case GAVE_UP -> GAVE_UP;
      case CANCELLED, BOARD_LIMIT -> PENDING;
    };
  }

  public boolean reachedLimit() {
    return this == TIMEOUT || this == FAILURE_LIMIT || this == HUNG || this == SKIPPED;
  }

  public boolean inconclusive() {
    return reachedLimit()
        || this == GAVE_UP
        || this == UNAVAILABLE
        || this == PENDING
        || this == UNCHECKED;
  }

  /** Whether the fault lies with the file or the machine, and so is the same at every size. */
  public boolean cannotEnter() {
    return this == BAD_INPUT || this == UNAVAILABLE;
  }

  public boolean crashed() {
    return this == CRASHED || this == OUT_OF_MEMORY;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
