package queenslab.choco.internal;

import static queenslab.core.internal.engine.UnsupportedException.refuseIf;

import queenslab.choco.model.Formulation;
import queenslab.choco.search.ValueOrder;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Objective;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.Restarts;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.SharedWords;
import queenslab.core.internal.engine.SharedWords.Branching;

/** The words that only Choco has, which of its words go together, and what {@code tuned} picks. */
final class ChocoWords {
  /** The words that are off unless they are named. */
  enum Extra {
    /** Before the search, one decision that places most of the queens. */
    OPENING,
    /** Before it, a search for a board of a special shape, which would have the least distance. */
    STREAMLINED,
    /** After a failure, keeps to the row whose decision failed until it has a queen. */
    LAST_CONFLICT,
    /** Limited discrepancy search: passes that allow 0, 1, 2... second branches on a path. */
    LDS,
    /** Adds a constraint that rules out no board, but bounds the objective. */
    REDUNDANT,
    /** Lazy clause generation: each failure is explained, and the explanation kept as a clause. */
    LCG
  }

  /** Which symmetries of the board to break. */
  enum SymmetryBreaking {
    NO_SYM,
    MIRROR,
    LEX,
    /** All of them, with one cheap propagator in place of a constraint for each. */
    LIGHT_LEX
  }

  private ChocoWords() {}

  /** Whether the search goes back to the root and starts again. */
  static boolean restart(Settings settings) {
    return settings.has(Axis.LUBY)
        || settings.has(Axis.LNS)
        || settings.hasAny(VariableOrder.ACTIVITY, Extra.LDS);
  }

  static void requireSuited(Settings settings, Task task) {
    SharedWords.requireSuited(settings, task);
    requireOneSearch(settings);
    refuseIf(
        settings.has(Extra.REDUNDANT) && !minimizesDistance(task),
        "'redundant' bounds the distance from below, so it needs --minimize distance");
    refuseIf(
        settings.has(Extra.STREAMLINED) && !minimizesDistance(task),
        "'streamlined' guesses at a board of the least distance, so it needs --minimize distance");
    refuseIf(
        settings.has(Extra.OPENING) && (task.goal().wantsAll() || task.optimizes()),
        "an 'opening' is a guess at one board, so it is for the goal first only");
    refuseIf(
        settings.has(VariableOrder.ACTIVITY) && task.goal().wantsAll(),
        "'activity' restarts while it takes its samples, which finds boards again and would corrupt"
            + " a count, so it is for the goal first only");
    refuseIf(
        settings.has(Extra.LDS) && task.goal().wantsAll(),
        "each pass of 'lds' finds the boards of the last again, which would corrupt a count, so it"
            + " is for the goal first only");
    if (settings.has(Extra.LCG)) {
      requireLearnable(settings);
    }
  }

  private static void requireOneSearch(Settings settings) {
    VariableOrder order = settings.get(VariableOrder.class);
    refuseIf(
        settings.has(Branching.SQUARES)
            && settings.hasAny(ValueOrder.SCARCE, ValueOrder.DIAGONAL, VariableOrder.PROMISE),
        "that order is about rows and columns, and 'squares' branches on Booleans");
    refuseIf(
        settings.hasAny(VariableOrder.LINES, VariableOrder.PROMISE)
            && !settings.has(ValueOrder.MIN),
        "'%s' may branch on a column, so it picks the square itself and cannot take '%s'",
        order,
        settings.get(ValueOrder.class));
    refuseIf(
        settings.hasAny(VariableOrder.ACTIVITY, VariableOrder.IMPACT)
            && settings.has(ValueOrder.BISECT),
        "'%s' learns from placing one queen at a time, and 'bisect' places none",
        order);
    refuseIf(
        order == VariableOrder.ACTIVITY && settings.has(Extra.OPENING),
        "'activity' takes no sample from an 'opening' that fails, so its sampling would never end");
    refuseIf(
        order == VariableOrder.ACTIVITY && settings.has(Axis.LNS),
        "'activity' restarts to take its samples, and 'lns' would take a board that such a restart"
            + " has emptied for a solution");
    refuseIf(
        settings.has(Extra.LDS)
            && (settings.has(Axis.LUBY)
                || settings.has(Axis.LNS)
                || settings.hasAny(VariableOrder.ACTIVITY, Extra.OPENING)),
        "'lds' decides when to start again, so it cannot go with 'luby', 'lns', 'activity' or"
            + " 'opening'");
  }

  private static void requireLearnable(Settings settings) {
    refuseIf(
        settings.has(Extra.OPENING), "'lcg' cannot learn from a decision that places many queens");
    refuseIf(
        settings.hasAny(Formulation.GLOBAL, SymmetryBreaking.LIGHT_LEX),
        "'lcg' needs a reason for each removal, and the propagators of 'global' and 'light-lex'"
            + " give none");
    refuseIf(
        settings.has(Axis.LNS) || settings.has(Extra.LDS),
        "'lcg' decides where the search goes back to, so it cannot go with 'lns' or 'lds'");
  }

  static Settings tuned(Settings settings, Task task) {
    OpenSquares squares = EngineContender.squaresOf(task);
    int freeRows = task.puzzle().size() - task.puzzle().queens().size();
    // It looks at every free row on each call, and on a large board that outweighs its gains.
    Settings global = squares.size() <= 200 ? settings.with(Formulation.GLOBAL) : settings;
    Settings exhaustive = global.with(SymmetryBreaking.LIGHT_LEX);
    if (task.optimizes()) {
      boolean proves = Restarts.provesInTime(task);
      Settings search = proves ? exhaustive : global.with(Restarts.tunedLns(task));
      if (!minimizesDistance(task)) {
        return search.with(ValueOrder.RANDOM);
      }
      Settings guided = search.with(Extra.REDUNDANT, ValueOrder.DIAGONAL);
      // On a larger board the guess takes so long that a short time limit would leave no board.
      boolean guesses = !proves && squares.isEmptyBoard() && freeRows <= 300;
      return guesses ? guided.with(Extra.STREAMLINED) : guided;
    }
    if (squares.isTight()) {
      // With few rows to fill, looking ahead costs more than it saves.
      return freeRows >= 20 ? global.with(VariableOrder.PROMISE) : global;
    }
    if (task.goal().wantsAll()) {
      return exhaustive;
    }
    Settings restarting = settings.with(ValueOrder.SCARCE).with(Axis.LUBY.word());
    return freeRows > 1000 ? restarting.with(Extra.OPENING) : restarting;
  }

  private static boolean minimizesDistance(Task task) {
    return Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE)
        .equals(task.objective());
  }
}
