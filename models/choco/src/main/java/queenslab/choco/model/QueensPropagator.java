package queenslab.choco.model;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.chocosolver.memory.IStateInt;
import org.chocosolver.memory.IStateLong;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.constraints.PropagatorPriority;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;

/**
 * One constraint for the whole puzzle. It reasons on bit sets, 64 columns to a word, and tells the
 * variables only what is left at the end. A dead end never touches them.
 */
final class QueensPropagator extends Propagator<IntVar> {
  private final int n;

  /**
   * By word and row: the open squares after the last call. Choco restores these on backtracking.
   */
  private final IStateLong[][] saved;

  /** The rows in some order, of which the first savedFree had no queen after the last call. */
  private final int[] rows;

  private final IStateInt savedFree;

  // One call's working copies of the same, and the number of open squares in each row.
  private final long[][] open;
  private final int[] size;
  private int free;

  static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    new Constraint("queens", new QueensPropagator(queen)).post();
    return queen;
  }

  QueensPropagator(IntVar[] queen) {
    super(queen, PropagatorPriority.LINEAR, false);
    n = queen.length;
    rows = IntStream.range(0, n).toArray();
    savedFree = model.getEnvironment().makeInt(n);
    size = new int[n];
    open = new long[(n + 63) / 64][n];
    saved = new IStateLong[open.length][n];
    for (int word = 0; word < open.length; word++) {
      long everyColumn = -1L >>> Math.max(0, 64 * (word + 1) - n);
      Arrays.setAll(saved[word], row -> model.getEnvironment().makeLong(everyColumn));
    }
  }

  @Override
  public void propagate(int events) throws ContradictionException {
    free = savedFree.get();
    for (int i = 0; i < free; i++) {
      read(rows[i]);
    }
    do {
      fillRows();
    } while (fillColumn());
    for (int i = 0; i < savedFree.get(); i++) {
      write(rows[i]);
    }
    savedFree.set(free);
  }

  /** A domain that has changed its size has lost squares to the search or to another constraint. */
  private void read(int row) throws ContradictionException {
    size[row] = 0;
    for (int word = 0; word < open.length; word++) {
      open[word][row] = saved[word][row].get();
      size[row] += Long.bitCount(open[word][row]);
    }
    if (size[row] != vars[row].getDomainSize()) {
      for (int word = 0; word < open.length; word++) {
        for (long rest = open[word][row]; rest != 0; rest &= rest - 1) {
          if (!vars[row].contains(lowest(word, rest))) {
            close(word, row, Long.lowestOneBit(rest));
          }
        }
      }
    }
  }

  /** Forward checking: a row with one square gets its queen, which closes all that it attacks. */
  private void fillRows() throws ContradictionException {
    for (int i = 0; i < free; i++) {
      int row = rows[i];
      if (size[row] == 1) {
        rows[i] = rows[--free];
        rows[free] = row;
        attackFrom(row, firstColumn(row));
        i = -1;
      }
    }
  }

  private void attackFrom(int row, int column) throws ContradictionException {
    for (int word = 0; word < open.length; word++) {
      int at = column - 64 * word;
      for (int i = 0; i < free; i++) {
        int apart = rows[i] - row;
        close(word, rows[i], bit(at) | bit(at - apart) | bit(at + apart));
      }
    }
  }

  /** Each free column needs a queen too. Returns whether one was down to its last square. */
  private boolean fillColumn() throws ContradictionException {
    int columns = 0;
    int last = -1;
    for (int word = 0; word < open.length; word++) {
      long once = 0;
      long twice = 0;
      for (int i = 0; i < free; i++) {
        twice |= once & open[word][rows[i]];
        once |= open[word][rows[i]];
      }
      columns += Long.bitCount(once);
      last = once == twice ? last : lowest(word, once & ~twice);
    }
    if (columns < free) {
      fails();
    }
    for (int i = 0; i < free && last >= 0; i++) {
      if ((open[last / 64][rows[i]] & bit(last % 64)) != 0) {
        for (int word = 0; word < open.length; word++) {
          close(word, rows[i], ~bit(last - 64 * word));
        }
      }
    }
    return last >= 0;
  }

  private void write(int row) throws ContradictionException {
    if (size[row] == 1) {
      vars[row].instantiateTo(firstColumn(row), this);
      return;
    }
    for (int word = 0; word < open.length; word++) {
      for (long gone = saved[word][row].get() & ~open[word][row]; gone != 0; gone &= gone - 1) {
        vars[row].removeValue(lowest(word, gone), this);
      }
      saved[word][row].set(open[word][row]);
    }
  }

  private void close(int word, int row, long squares) throws ContradictionException {
    size[row] -= Long.bitCount(open[word][row] & squares);
    open[word][row] &= ~squares;
    if (size[row] == 0) {
      fails();
    }
  }

  private int firstColumn(int row) {
    int word = 0;
    while (open[word][row] == 0) {
      word++;
    }
    return lowest(word, open[word][row]);
  }

  private static int lowest(int word, long squares) {
    return 64 * word + Long.numberOfTrailingZeros(squares);
  }

  /** Just 0 for a place outside 0 to 63. An if here would often be mispredicted. */
  private static long bit(int place) {
    int inWord = ((place >>> 6) - 1) >>> 31;
    return (long) inWord << place;
  }

  /** Choco asks this to check a solution, and to reify the constraint. */
  @Override
  public ESat isEntailed() {
    for (int a = 0; a < n; a++) {
      for (int b = a + 1; b < n && vars[a].isInstantiated(); b++) {
        int across = Math.abs(vars[a].getValue() - vars[b].getLB());
        if (vars[b].isInstantiated() && (across == 0 || across == b - a)) {
          return ESat.FALSE;
        }
      }
    }
    return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
  }
}
