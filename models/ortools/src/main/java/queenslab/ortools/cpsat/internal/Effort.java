package queenslab.ortools.cpsat.internal;

/** Whether to do less than CP-SAT does by default. */
enum Effort {
  LEAN
}
