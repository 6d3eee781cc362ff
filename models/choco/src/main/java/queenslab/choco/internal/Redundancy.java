package queenslab.choco.internal;

/** Adds a constraint that rules out no board, but bounds the objective. */
enum Redundancy {
  REDUNDANT
}
