package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.SatParameters;

/** On a tight puzzle, learnt clauses are long and seldom used again, so it pays to keep few. */
public final class Forgetful {
  private Forgetful() {}

  public static void makeForgetful(SatParameters.Builder parameters) {
    parameters.setClauseCleanupPeriod(2000).setClauseCleanupLbdBound(2);
    // What the conflicts say about the squares is then kept for longer, in their activities.
    parameters
        .setVariableActivityDecay(0.99)
        .setGlucoseMaxDecay(0.99)
        .setAlsoBumpVariablesInConflictReasons(true);
  }
}
