package queenslab.choco.model;

/** How hard allDifferent propagates. */
public enum Consistency {
  /** Forward checking: a fixed value leaves the other domains. */
  FC,
  /** Forward checking, and bounds consistency. */
  BC,
  /** Domain consistency. */
  AC;

  /** As {@code model.allDifferent} names it. */
  public String algorithm() {
    return switch (this) {
      case FC -> "FC";
      case BC -> "BC";
      case AC -> "AC";
    };
  }
}
