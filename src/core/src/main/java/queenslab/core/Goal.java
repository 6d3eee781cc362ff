package queenslab.core;

import java.util.Locale;

/** What a search is for. */
public enum Goal {
  /** Enumerate every board. */
  BOARDS,
  /** Count the boards, without handing them over. */
  COUNT,
  /** Find one board, or show that there is none. */
  FIRST;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
