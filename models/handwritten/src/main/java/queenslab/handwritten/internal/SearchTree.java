package queenslab.handwritten.internal;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.core.Square;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Pruning;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchListener;

/**
 * The bookkeeping of a depth-first search, kept apart so that each algorithm reads as it is taught.
 * It counts nodes and failures, watches the limits, and passes the steps on to any listener.
 */
public class SearchTree {
  /** The name of the tree that fills the rows from the top, and looks only at the queens above. */
  public static final String ROW_BY_ROW = "row-by-row backtracking";

  private final SearchContext context;
  private final OpenSquares squares;
  private final @Nullable SearchListener listener;
  private final @Nullable Costs costs;
  private long nodes = 1;
  private long failures;
  private long squaresTried;
  private int depth;
  private int deepest;

  /** Whether the current node has had neither a child nor a board. */
  private boolean barren = true;

  private boolean stopped;

  public SearchTree(SearchContext context) {
    this.context = context;
    this.squares = context.squares();
    this.listener = context.listener();
    this.costs = context.objective().map(Costs::new).orElse(null);
  }

  /** The branches between the root and the current node. */
  protected int depth() {
    return depth;
  }

  public long failures() {
    return failures;
  }

  /** Whether the search may take another branch. */
  public boolean goOn() {
    stopped = stopped || context.shouldStop(failures);
    return !stopped;
  }

  /** Counts a square as tried, and tells whether the puzzle's givens leave it open. */
  public boolean tryOpen(int row, int column) {
    squaresTried++;
    return squares.isOpen(row, column);
  }

  /** Goes down to the child that has a queen on this square. */
  public void place(int row, int column) {
    enter(row, column, true);
  }

  /** Goes down to the child that has no queen on this square. */
  public void exclude(int row, int column) {
    enter(row, column, false);
  }

  /** Goes down to a child that no listener can follow, such as one with half a row's columns. */
  public void descend() {
    nodes++;
    deepest = Math.max(deepest, ++depth);
    barren = true;
  }

  private void enter(int row, int column, boolean placed) {
    descend();
    if (listener != null) {
      listener.enter(new Square(row, column), placed);
    }
  }

  /** Goes back up. A node that had neither a child nor a board was a failure. */
  public void backtrack() {
    closeNode();
    depth--;
    if (listener != null && !stopped) {
      listener.leave();
    }
  }

  /** Announces a backjump from a row that has run out. The nodes on the way are left one by one. */
  public void jump(int row, Supplier<List<Integer>> culprits) {
    closeNode();
    if (listener != null && !stopped) {
      listener.jump(row, culprits.get());
    }
  }

  private void closeNode() {
    if (barren && !stopped) {
      failures++;
      if (listener != null) {
        listener.fail("");
      }
    }
    barren = false;
  }

  public void reject(int row, int column) {
    if (listener != null) {
      listener.reject(new Square(row, column));
    }
  }

  /** Rejects all of a bitmask's columns at once. */
  public void rejectAll(int row, long columns) {
    for (int column = 0; listener != null && column < squares.size(); column++) {
      if ((columns >>> column & 1) != 0) {
        reject(row, column);
      }
    }
  }

  public void prunesBy(Set<Pruning> rules) {
    if (listener != null) {
      listener.prunesBy(rules);
    }
  }

  public void propagated(Supplier<long[]> domains) {
    if (listener != null) {
      listener.domains(domains.get());
    }
  }

  public void board(int[] queen) {
    barren = false;
    if (listener != null) {
      listener.board(queen);
    }
    context.found(queen, costs == null ? 0 : costs.value(costs.total(queen)));
    // Otherwise a search that ends on its last branch would climb back to the root.
    stopped = !context.wantsMore();
  }

  /** Reports the counters, and tells whether the whole tree was searched. */
  public boolean finish() {
    closeNode();
    context.add(SearchContext.NODES, nodes);
    context.add(SearchContext.FAILURES, failures);
    context.add(SearchContext.DEPTH, deepest);
    if (squaresTried > 0) {
      context.add("squares", squaresTried);
    }
    return !stopped;
  }
}
