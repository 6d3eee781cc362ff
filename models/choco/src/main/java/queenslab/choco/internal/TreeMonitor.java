package queenslab.choco.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.Propagator;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.loop.monitors.IMonitorContradiction;
import org.chocosolver.solver.search.loop.monitors.IMonitorDownBranch;
import org.chocosolver.solver.search.loop.monitors.IMonitorOpenNode;
import org.chocosolver.solver.search.loop.monitors.IMonitorSolution;
import org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.decision.DecisionPath;
import org.chocosolver.solver.search.strategy.decision.IntDecision;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.solver.variables.Variable;
import org.chocosolver.solver.variables.view.integer.IntAffineView;
import org.jspecify.annotations.Nullable;
import queenslab.choco.internal.ChocoWords.SymmetryBreaking;
import queenslab.choco.model.Consistency;
import queenslab.choco.model.Formulation;
import queenslab.core.Square;
import queenslab.core.internal.engine.Preset;
import queenslab.core.internal.engine.Pruning;
import queenslab.core.internal.engine.SearchListener;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;

/** Follows Choco's search, and passes each step on to a listener. */
final class TreeMonitor
    implements IMonitorDownBranch, IMonitorOpenNode, IMonitorContradiction, IMonitorSolution {
  private final IntVar[] queen;
  private final SearchListener listener;
  private final DecisionPath path;

  /** For each branch on the path, the latest first, whether the listener was told of it. */
  private final Deque<Boolean> drawn = new ArrayDeque<>();

  /** The queens' domains before the latest branch, if that is on some other variable. */
  private long @Nullable [] beforeHiddenBranch;

  TreeMonitor(IntVar[] queen, SearchListener listener, Solver solver) {
    this.queen = queen;
    this.listener = listener;
    this.path = solver.getDecisionPath();
  }

  /** How the model of these words prunes, with these symmetries broken. */
  static Set<Pruning> rules(Settings settings, int[] symmetries) {
    boolean sets = settings.has(Preset.STOCK) || settings.has(Consistency.AC);
    Set<Pruning> rows =
        sets ? Set.of(Pruning.LAST_IN_COLUMN, Pruning.ROW_SETS) : Set.of(Pruning.ROW_INTERVALS);
    boolean hall = sets || settings.has(Consistency.BC);
    Formulation model = settings.get(Formulation.class);
    Set<Pruning> rules = EnumSet.of(Pruning.FORCED_QUEENS);
    rules.addAll(
        switch (model) {
          case ALLDIFF, MIXED, DUAL -> hall ? rows : Set.of();
          case BOOLEAN, GLOBAL -> Set.of(Pruning.LAST_IN_COLUMN);
          case TABLE -> Set.of(Pruning.NO_SUPPORT);
          case PAIRWISE -> Set.of();
        });
    if (hall && model != Formulation.MIXED) {
      rules.add(Pruning.USED_DIAGONALS);
    }
    if (hall && model == Formulation.DUAL) {
      rules.add(sets ? Pruning.COLUMN_SETS : Pruning.COLUMN_INTERVALS);
    }
    // To transpose the board, lex channels the rows to the columns, as the dual model does.
    boolean transposes = Arrays.stream(symmetries).anyMatch(symmetry -> (symmetry & 4) != 0);
    if (model == Formulation.DUAL || (settings.has(SymmetryBreaking.LEX) && transposes)) {
      rules.add(Pruning.LAST_IN_COLUMN);
    }
    return rules;
  }

  @Override
  public void beforeDownBranch(boolean left) {
    // The path holds the root too, and already the decision that is about to be applied.
    while (drawn.size() > path.size() - 2) {
      if (drawn.pop()) {
        listener.leave();
      }
    }
    Decision<?> last = path.getLastDecision();
    boolean onQueen = square(last.getDecisionVariable(), 0).row() >= 0;
    drawn.push(onQueen);
    beforeHiddenBranch = onQueen ? null : domains();
    if (onQueen) {
      if (!(last instanceof IntDecision decision)
          || !decision.getDecOp().equals(DecisionOperatorFactory.makeIntEq())) {
        throw cannotBeDrawn();
      }
      listener.enter(square(decision.getDecisionVariable(), decision.getDecisionValue()), left);
    }
  }

  private static UnsupportedException cannotBeDrawn() {
    return new UnsupportedException(
        "its search does other things than place a queen on a square, and those cannot be drawn."
            + " Name another after the file, as in FILE.java:first-fail.");
  }

  /** A diagonal is a queen plus a constant, and a user's queen may be a variable less one. */
  private Square square(Variable variable, int value) {
    if (variable instanceof IntAffineView<?> view && view.p && view.a == 1) {
      return square(view.getVariable(), value - view.b);
    }
    for (int row = 0; row < queen.length; row++) {
      if (queen[row] instanceof IntAffineView<?> view && view.getVariable().equals(variable)) {
        return new Square(row, value + view.b);
      }
    }
    return new Square(Arrays.asList(queen).indexOf(variable), value);
  }

  @Override
  public void beforeOpenNode() {
    if (beforeHiddenBranch == null) {
      listener.domains(domains());
    } else if (!Arrays.equals(beforeHiddenBranch, domains())) {
      // A branch may be left out of the picture only if it leaves the queens as they were.
      throw cannotBeDrawn();
    }
  }

  @Override
  public void onContradiction(ContradictionException contradiction) {
    long[] domains = domains();
    // Choco fails just before it would remove a variable's last value.
    int emptied = contradiction.v == null ? -1 : square(contradiction.v, 0).row();
    if (emptied >= 0) {
      domains[emptied] &= SearchListener.OFF_BOARD;
    }
    if (beforeHiddenBranch == null) {
      listener.domains(domains);
    }
    listener.fail(blame(contradiction, emptied >= 0));
  }

  /**
   * The constraint, unless a view hides it, and the variable that ran out, unless it is a queen.
   */
  private static String blame(ContradictionException contradiction, boolean onQueen) {
    StringJoiner blame = new StringJoiner(", ");
    if (contradiction.c instanceof Propagator<?> propagator) {
      blame.add("constraint " + propagator.getConstraint().getName().toLowerCase(Locale.ROOT));
    }
    Variable variable =
        contradiction.v instanceof IntAffineView<?> view ? view.getVariable() : contradiction.v;
    if (variable != null && !onQueen) {
      blame.add("variable " + variable.getName());
    }
    return blame.toString();
  }

  @Override
  public void onSolution() {
    listener.board(Arrays.stream(queen).mapToInt(IntVar::getValue).toArray());
  }

  private long[] domains() {
    long[] masks = new long[queen.length];
    for (int row = 0; row < queen.length; row++) {
      for (int column = 0; column < queen.length; column++) {
        masks[row] |= queen[row].contains(column) ? 1L << column : 0;
      }
      masks[row] |=
          queen[row].getDomainSize() > Long.bitCount(masks[row]) ? SearchListener.OFF_BOARD : 0;
    }
    return masks;
  }
}
