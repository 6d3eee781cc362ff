package queenslab.ortools.cpsat.internal;

/** One solve for each square of the first free row. */
enum Splitting {
  SPLIT
}
