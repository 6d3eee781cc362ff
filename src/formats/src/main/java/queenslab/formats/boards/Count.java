package queenslab.formats.boards;

import queenslab.core.internal.text.Text;

/** A number that a text gives for how many boards there are, and the line that gives it. */
public record Count(long value, Kind kind, long line, String text) {
  /** Why the number is taken for a count. */
  public enum Kind {
    /** It stands alone, so it may also be something else. */
    ALONE,
    /** It is called a count, a result or the like, but not clearly of solutions. */
    VAGUE,
    CALLED,
    /** It is called a count of distinct or unique boards, which may or may not mean all. */
    UNIQUE;

    /** Whether it is surely meant as a number of solutions. */
    public boolean isCalled() {
      return this == CALLED || this == UNIQUE;
    }
  }

  /** As in "line 3: 'Total: 92'". */
  public String quoted() {
    return "line " + line + ": " + Text.quote(text);
  }
}
