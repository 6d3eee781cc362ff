package queenslab.ortools.cpsat.model;

/** Which symmetries of the board to break, by their numbers in {@link LexLeader}. */
public enum SymmetryBreaking {
  NO_SYM,
  MIRROR,
  LEX;

  public int[] symmetries() {
    return switch (this) {
      case NO_SYM -> new int[0];
      case MIRROR -> new int[] {1};
      case LEX -> new int[] {1, 2, 3, 4, 5, 6, 7};
    };
  }
}
