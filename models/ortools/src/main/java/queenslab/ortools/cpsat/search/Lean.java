package queenslab.ortools.cpsat.search;

import com.google.ortools.sat.SatParameters;

/** Turns off the techniques that cost more than they save on this problem. */
public final class Lean {
  public static void makeLean(SatParameters.Builder parameters) {
    parameters
        .setLinearizationLevel(0)
        .setCpModelProbingLevel(0)
        .setSymmetryLevel(0)
        .setUseSatInprocessing(false);
  }
}
