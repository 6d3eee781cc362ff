package queenslab.ortools.classic.model;

/** How hard allDifferent propagates. */
public enum Consistency {
  /** Forward checking: a fixed value leaves the other domains. */
  FC,
  /** Forward checking, and bounds consistency. */
  BC;

  /** As {@code makeAllDifferent} takes it. */
  public boolean boundsConsistent() {
    return switch (this) {
      case FC -> false;
      case BC -> true;
    };
  }
}
