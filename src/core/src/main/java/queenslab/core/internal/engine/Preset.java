package queenslab.core.internal.engine;

/** A word that makes all of a solver's choices but its seed and threads. */
public enum Preset {
  /** The library's own defaults. */
  STOCK,
  /** The fastest words that we measured, which depend on the task. */
  TUNED
}
