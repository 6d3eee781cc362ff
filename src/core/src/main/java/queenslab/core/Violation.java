package queenslab.core;

import java.util.List;

/**
 * Why a board is not a solution.
 *
 * @param squares the squares at fault: for an attack, the two queens
 * @param message the same in words, with rows and columns counted from 1
 */
public record Violation(Rule rule, List<Square> squares, String message) {
  public Violation {
    squares = List.copyOf(squares);
  }

  /** The rule that is broken. */
  public enum Rule {
    SIZE,
    OFF_BOARD,
    COLUMN,
    /** Two queens have the same row + column. */
    RISING_DIAGONAL,
    /** Two queens have the same row - column. */
    FALLING_DIAGONAL,
    BLOCKED_SQUARE,
    PLACED_QUEEN
  }
}
