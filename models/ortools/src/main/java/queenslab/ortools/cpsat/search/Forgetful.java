package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.SatParameters;

/** On a tight puzzle, learnt clauses are long and seldom used again, so it pays to keep few. */
public final class Forgetful {
  private Forgetful() {}

  public static void makeForgetful(SatParameters.Builder parameters) {
    parameters
        .setClauseCleanupPeriod(700)
        .setClauseCleanupLbdBound(2)
        .setClauseCleanupOrdering(SatParameters.ClauseOrdering.CLAUSE_LBD);
    // A clause that will soon be dropped is not worth polishing.
    parameters
        .setBinaryMinimizationAlgorithm(
            SatParameters.BinaryMinizationAlgorithm.NO_BINARY_MINIMIZATION)
        .setSubsumptionDuringConflictAnalysis(false)
        .setExtraSubsumptionDuringConflictAnalysis(false)
        .setDecisionSubsumptionDuringConflictAnalysis(false)
        .setEagerlySubsumeLastNConflicts(0);
    // What the conflicts say about the squares is kept for longer, in their activities.
    parameters
        .setVariableActivityDecay(0.995)
        .setGlucoseMaxDecay(0.995)
        .setAlsoBumpVariablesInConflictReasons(true);
    // A square's last value is forgotten too, so that every decision places a queen.
    parameters.setUsePhaseSaving(false).setInitialPolarity(SatParameters.Polarity.POLARITY_TRUE);
    parameters.addRestartAlgorithms(SatParameters.RestartAlgorithm.LBD_MOVING_AVERAGE_RESTART);
  }
}
