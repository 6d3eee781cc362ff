package queenslab.choco.internal;

/** Lazy clause generation: each failure is explained, and the explanation kept as a clause. */
enum Learning {
  LCG
}
