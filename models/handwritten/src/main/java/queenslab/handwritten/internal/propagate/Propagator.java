package queenslab.handwritten.internal.propagate;

/** Removes values that cannot be part of a solution. */
interface Propagator {
  /** Returns false if no solution is left. */
  boolean propagate(Domains domains);
}
