package queenslab.choco.search;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.loop.monitors.IMonitorContradiction;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.variables.IntVar;

/**
 * Guesses what a board of the least distance looks like, and solves that far tighter problem first.
 * The guess is that the offsets queen[row] - row are just 1 to n / 2 and their negatives, and that
 * a half turn leaves the board as it is. What it finds is only a hint, so no board is lost.
 */
public final class Streamliner {
  /** Its failures count as the model's own. Returns its solver, which has the other counters. */
  public static Solver hint(Model model, IntVar[] queen, long seed) {
    // An odd board is an even one with a queen added in the corner. Below n = 4 the guess fails.
    int half = Math.max(1, queen.length / 2);
    Model guess = new Model("guess");
    IntVar[] rowOf = build(guess, half);

    Solver solver = model.getSolver();
    Solver first = guess.getSolver();
    first.setSearch(Search.intVarSearch(new FirstFail(guess), new IntDomainRandom(seed), rowOf));
    first.setLubyRestart(100, new FailCounter(guess, 100), Integer.MAX_VALUE);
    first.limitFail(200L * queen.length);
    first.addStopCriterion(solver::isStopCriterionMet);
    first.plugMonitor((IMonitorContradiction) failure -> solver.getMeasures().incFailCount());
    if (first.solve()) {
      for (int i = 0; i < half; i++) {
        int row = rowOf[i].getValue();
        int column = row + half - i;
        solver.addHint(queen[row], column);
        solver.addHint(queen[2 * half - 1 - row], 2 * half - 1 - column);
      }
    }
    return first;
  }

  /** rowOf[i] is the row of the queen whose offset is half - i. Its image has the negative. */
  private static IntVar[] build(Model guess, int half) {
    int last = 2 * half - 1;
    IntVar[] rowOf = new IntVar[half];
    IntVar[] rows = new IntVar[half];
    IntVar[] columns = new IntVar[half];
    IntVar[] rising = new IntVar[half];
    for (int i = 0; i < half; i++) {
      int offset = half - i;
      rowOf[i] = guess.intVar("rowOf" + offset, 0, last - offset, false);
      // A line and its image are equally far from the centre, so that distance names the pair.
      rows[i] = guess.abs(guess.intView(2, rowOf[i], -last));
      columns[i] = guess.abs(guess.intView(2, rowOf[i], 2 * offset - last));
      rising[i] = guess.abs(guess.intView(2, rowOf[i], offset - last));
      // A queen on the middle diagonal would attack its own image.
      guess.arithm(rising[i], "!=", 0).post();
    }
    guess.allDifferent(rows, "AC").post();
    guess.allDifferent(columns, "AC").post();
    guess.allDifferent(rising, "FC").post();
    return rowOf;
  }
}
