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

  /** Whether the answer depends on every board, so that only a whole search gives it. */
  public boolean wantsAll() {
    return this != FIRST;
  }

  /** Whether the boards that are found are handed over. */
  public boolean deliversBoards() {
    return this != COUNT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
