package queenslab.tools.trace;

import java.util.List;
import java.util.Locale;

/**
 * One event of a search.
 *
 * @param node the number of the node that the search is in afterwards; the root is 0
 * @param reasons what happens and why, in order
 * @param target the node that a jump goes back to, and otherwise {@code node}
 */
public record Step(Kind kind, int node, List<Reason> reasons, int target) {
  Step(Kind kind, int node, List<Reason> reasons) {
    this(kind, node, reasons, node);
  }

  /** What happens. */
  public enum Kind {
    START,
    GIVENS,
    PLACE,
    EXCLUDE,
    REJECT,
    PRUNE,
    FAIL,
    BOARD,
    /** The model accepts a board that is no solution. */
    INVALID,
    /** A backjump from this node. It stands for the backtracks out of the nodes that it skips. */
    JUMP,
    BACKTRACK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
