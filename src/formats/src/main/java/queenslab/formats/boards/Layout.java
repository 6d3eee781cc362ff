package queenslab.formats.boards;

import org.jspecify.annotations.Nullable;

/** One way in which boards may be written. It only offers readings, and the verifier chooses. */
sealed interface Layout permits GridLayout, NumberLayout {
  /** A board, and how many lines it takes up. */
  record Offer(WrittenBoard board, int lines) {}

  /** The board that starts on this line, which is so many lines ahead, if there is one. */
  @Nullable Offer read(Line first, Lines lines, int at);
}
