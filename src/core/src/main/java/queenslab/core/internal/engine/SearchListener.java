package queenslab.core.internal.engine;

import queenslab.core.Square;

/** Hears a search step by step. The search starts inside the root node. */
public interface SearchListener {
  /**
   * The search goes down a branch that puts a queen on the square, or that rules the square out.
   */
  void enter(Square square, boolean placed);

  /** A backtracker passes over a square. */
  void reject(Square square);

  /** Propagation has ended, and left these columns in each row, as bitmasks. */
  void domains(long[] columnsOfRow);

  /** The current node is a dead end. {@code blame} is what the solver says failed, or "". */
  void fail(String blame);

  /** The current node is a board. */
  void board();

  /** The search goes back to the parent node. */
  void leave();
}
