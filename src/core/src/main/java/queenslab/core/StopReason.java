package queenslab.core;

/** Why a search stopped. */
public enum StopReason {
  /** The goal was reached, or shown to be impossible. */
  COMPLETE,
  TIME_LIMIT,
  FAILURE_LIMIT,
  BOARD_LIMIT,
  CANCELLED,
  /** A method that cannot search exhaustively ran out of patience, which proves nothing. */
  GAVE_UP
}
