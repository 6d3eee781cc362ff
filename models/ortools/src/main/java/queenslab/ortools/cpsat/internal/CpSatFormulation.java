package queenslab.ortools.cpsat.internal;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.SatParameters;
import queenslab.core.internal.engine.UserModel;

/** Makes the variables and posts the constraints: one of our listings, or a user's model. */
interface CpSatFormulation {
  /** Returns the queens, where queen[row] is a column from 0. */
  IntVar[] build(CpModel model, int n);

  /** Sets the parameters that a search of its own needs. */
  default void keepSearch(SatParameters.Builder parameters) {}

  /** The part of the whole model that its counters describe. */
  default UserModel.Size ownPart(UserModel.Size whole) {
    return whole;
  }
}
