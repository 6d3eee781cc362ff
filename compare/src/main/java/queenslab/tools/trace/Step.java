package queenslab.tools.trace;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import queenslab.core.Square;

/**
 * One event of a search, in words and in numbers.
 *
 * @param node the number of the node that the search is in afterwards; the root is 0
 * @param square the square that is placed, excluded or rejected
 * @param attacker the queen that a rejected square loses to
 * @param pruned the squares that propagation removed
 * @param exhausted the rows that ran out of squares at a failure
 */
public record Step(
    Kind kind,
    int node,
    String text,
    @Nullable Square square,
    @Nullable Square attacker,
    List<Square> pruned,
    List<Integer> exhausted) {
  /** What happens. */
  public enum Kind {
    START,
    PLACE,
    EXCLUDE,
    REJECT,
    PRUNE,
    FAIL,
    BOARD,
    /** The model accepts a board that is no solution. */
    INVALID,
    BACKTRACK;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
