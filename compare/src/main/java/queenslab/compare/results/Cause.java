package queenslab.compare.results;

/**
 * A mistake that would explain a wrong answer.
 *
 * @param text says what the mistake is. What to do about it depends on the reader, who has the kind
 *     to go by.
 */
public record Cause(Kind kind, String text) {
  /** What follows from a mistake. The names are saved in files. */
  public enum Kind {
    /** The search ends after one board. */
    STOPS_EARLY,
    /** At every size, rotations or reflections are left out. */
    ONLY_UNIQUE,
    /** They are left out at some sizes. */
    LOSES_IMAGES,
    /** At every size, each board comes several times. */
    REPEATS_ALL,
    REPEATS_SOME,
    /** Any other mistake that shows at every size. */
    ALWAYS,
    /** One that shows at every odd size. */
    ON_ODD_BOARDS,
    /** One that may show at some sizes only. */
    SOMETIMES
  }

  /** Whether this mistake is sure to give a wrong answer on the empty board of that size. */
  public boolean showsAt(int n) {
    return switch (kind) {
      case STOPS_EARLY, ONLY_UNIQUE, REPEATS_ALL, ALWAYS -> true;
      case ON_ODD_BOARDS -> n % 2 == 1;
      case LOSES_IMAGES, REPEATS_SOME, SOMETIMES -> false;
    };
  }
}
