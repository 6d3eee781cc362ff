package queenslab.ortools.classic.internal;

/** Searches on a Boolean for each square, row by row, in place of the queens. */
enum Branching {
  SQUARES
}
