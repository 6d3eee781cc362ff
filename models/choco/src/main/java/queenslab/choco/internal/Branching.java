package queenslab.choco.internal;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.search.limits.FailCounter;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMedian;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainRandom;
import org.chocosolver.solver.search.strategy.selectors.values.IntValueSelector;
import org.chocosolver.solver.search.strategy.selectors.variables.DomOverWDeg;
import org.chocosolver.solver.search.strategy.selectors.variables.FirstFail;
import org.chocosolver.solver.search.strategy.selectors.variables.InputOrder;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SolverRules;

/** Turns the search words into a Choco strategy over the queens. */
final class Branching {
  private Branching() {}

  static void configure(Model model, IntVar[] queen, Settings settings) {
    long seed = settings.number(Axis.SEED);
    VariableSelector<IntVar> variables =
        switch (settings.word(Axis.VARIABLE_ORDER)) {
          case "input-order" -> new InputOrder<>(model);
          case "dom-wdeg" -> new DomOverWDeg<>(queen, seed);
          default -> new FirstFail(model);
        };
    IntValueSelector values =
        switch (settings.word(Axis.VALUE_ORDER)) {
          // Not IntDomainMiddle, which picks values that are gone.
          case "median" -> new IntDomainMedian();
          case "random" -> new IntDomainRandom(seed);
          case "scarce" -> new ScarcestColumn(queen, seed);
          default -> new IntDomainMin();
        };
    model.getSolver().setSearch(Search.intVarSearch(variables, values, queen));
    if (settings.has("luby")) {
      int unit = SolverRules.RESTART_UNIT;
      model.getSolver().setLubyRestart(unit, new FailCounter(model, unit), Integer.MAX_VALUE);
    }
  }

  /**
   * A user's model may have further variables, whose constraints must hold too. Choco's
   * makeCompleteStrategy would reach them, but it also changes the search on the queens.
   */
  static void thenOnTheRest(Model model) {
    Solver solver = model.getSolver();
    solver.setSearch(solver.getSearch(), Search.inputOrderLBSearch(model.retrieveIntVars(true)));
    if (model.getNbSetVar() > 0) {
      solver.setSearch(solver.getSearch(), Search.setVarSearch(model.retrieveSetVars()));
    }
  }
}
