import java.util.Arrays;
import org.chocosolver.memory.IStateLong;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.ESat;

/** Step 3: the same pruning, on one long for each row. It takes n up to 64. */
public class Bits extends Propagator<IntVar> {
  /** Each row's open squares, and the rows with no queen yet. Choco restores them as it backtracks. */
  private final IStateLong[] saved;

  private final IStateLong savedFree;

  public static IntVar[] build(Model model, int n) {
    IntVar[] queen = model.intVarArray("queen", n, 0, n - 1, false);
    new Constraint("queens", new Bits(queen)).post();
    return queen;
  }

  Bits(IntVar[] queen) {
    super(queen);
    if (queen.length > 64) {
      throw new IllegalArgumentException("a long holds only 64 columns");
    }
    long all = -1L >>> (64 - queen.length);
    saved = new IStateLong[queen.length];
    Arrays.setAll(saved, row -> model.getEnvironment().makeLong(all));
    savedFree = model.getEnvironment().makeLong(all);
  }

  @Override
  public void propagate(int events) throws ContradictionException {
    long[] open = read();
    long free = savedFree.get();
    for (int row = forced(open, free); row >= 0; row = forced(open, free)) {
      free &= ~(1L << row);
      long queen = open[row];
      for (long rest = free; rest != 0; rest &= rest - 1) {
        int other = Long.numberOfTrailingZeros(rest);
        int apart = Math.abs(other - row);
        open[other] &= ~(queen | queen << apart | queen >>> apart);
      }
    }
    write(open);
    savedFree.set(free);
  }

  /** A free row with one square left, or -1. A row with none is a dead end. */
  private int forced(long[] open, long free) throws ContradictionException {
    int found = -1;
    for (long rest = free; rest != 0; rest &= rest - 1) {
      int row = Long.numberOfTrailingZeros(rest);
      if (open[row] == 0) {
        fails();
      }
      found = Long.bitCount(open[row]) == 1 ? row : found;
    }
    return found;
  }

  /** The saved squares, less those that the search or another constraint has removed since. */
  private long[] read() {
    long[] open = new long[vars.length];
    for (int row = 0; row < vars.length; row++) {
      open[row] = saved[row].get();
      if (Long.bitCount(open[row]) != vars[row].getDomainSize()) {
        for (long rest = open[row]; rest != 0; rest &= rest - 1) {
          if (!vars[row].contains(Long.numberOfTrailingZeros(rest))) {
            open[row] &= ~Long.lowestOneBit(rest);
          }
        }
      }
    }
    return open;
  }

  private void write(long[] open) throws ContradictionException {
    for (int row = 0; row < vars.length; row++) {
      for (long gone = saved[row].get() & ~open[row]; gone != 0; gone &= gone - 1) {
        vars[row].removeValue(Long.numberOfTrailingZeros(gone), this);
      }
      saved[row].set(open[row]);
    }
  }

  @Override
  public ESat isEntailed() {
    for (int a = 0; a < vars.length; a++) {
      for (int b = a + 1; b < vars.length; b++) {
        if (vars[a].isInstantiated() && vars[b].isInstantiated()) {
          int across = Math.abs(vars[a].getValue() - vars[b].getValue());
          if (across == 0 || across == b - a) {
            return ESat.FALSE;
          }
        }
      }
    }
    return isCompletelyInstantiated() ? ESat.TRUE : ESat.UNDEFINED;
  }
}
