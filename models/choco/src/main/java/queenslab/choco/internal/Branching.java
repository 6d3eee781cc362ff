package queenslab.choco.internal;

/** Searches on the Boolean model's own variables, row by row, in place of the queens. */
enum Branching {
  SQUARES
}
