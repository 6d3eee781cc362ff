package queenslab.core.internal.engine;

import java.util.List;
import java.util.Set;
import queenslab.core.Square;

/** Hears a search step by step. The search starts inside the root node. */
public interface SearchListener {
  /** The bit of a row's columns that stands for any value which is off the board. */
  long OFF_BOARD = Long.MIN_VALUE;

  /** The engine states its rules, before it starts. A placed queen's attacks go without saying. */
  default void prunesBy(Set<Pruning> rules) {}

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

  /** The current node is a board, which has these columns. */
  void board(int[] columns);

  /**
   * A backjump. The row has run out of squares because of the queens in the culprits' rows alone,
   * which come in the order of their placing. The search now leaves node after node, until it has
   * taken back the last culprit, or all the queens if there is none.
   */
  default void jump(int row, List<Integer> culprits) {}

  /** The search goes back to the parent node. */
  void leave();
}
