package queenslab.choco.internal;

/** Begins the search with one decision that places most of the queens. */
enum Start {
  OPENING
}
