package queenslab.formats.puzzle;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.formats.TextFiles;

/**
 * Takes the comments out of a puzzle file. Their line ends stay, so that line numbers stay true.
 */
final class Comments {
  /**
   * A # starts a comment, as people write it anywhere, unless it starts a directive of clingo's.
   */
  private static final String HASH =
      "#(?!N/A|[A-Z/0]++[!?]|(?:const|include|show|program|defined|script|external|m(?:in|ax)imi[sz]e|heuristic"
          + "|project|edge|theory)\\b)";

  /**
   * What can start a comment. The signs of other formats are taken where they can be nothing else.
   */
  enum Syntax {
    /** MiniZinc and Essence Prime, where {@code %*} is just a line's comment. */
    DATA("/\\*|[$%]|" + HASH),
    /** Clingo's block comments nest, and a line's comment inside one hides its end. */
    ASP("/\\*|%\\*|[$%]|" + HASH),
    /** A # may be a blocked square, so it is left for the rows to settle. */
    DRAWING("/\\*|[$%]"),
    /** Enough to tell the format: a block that is never closed ends with its line. */
    UNKNOWN("/\\*|%\\*|[$%]|" + HASH);

    private final Pattern start;

    Syntax(String start) {
      this.start = Pattern.compile(start);
    }
  }

  private static final Pattern IN_ASP_BLOCK = Pattern.compile("\\*%|%\\*|%[^\\n]*+");

  private Comments() {}

  static String removed(String file, String text, Syntax syntax) {
    StringBuilder kept = new StringBuilder();
    Matcher start = syntax.start.matcher(text);
    boolean blocksClose = true;
    int from = 0;
    while (start.find(from)) {
      boolean block = blocksClose && start.group().length() == 2;
      int end = block ? blockEnd(text, start.group(), start.end()) : -1;
      if (block && end < 0 && syntax != Syntax.UNKNOWN) {
        long line = text.substring(0, start.end()).lines().count();
        throw TextFiles.error(
            file, line, "the comment that starts with %s is never closed", start.group());
      }
      blocksClose &= !block || end >= 0;
      if (end < 0) {
        int lineEnd = text.indexOf('\n', start.end());
        end = lineEnd < 0 ? text.length() : lineEnd;
      }
      kept.append(text, from, start.start());
      // A block comment divides what stands on either side of it.
      kept.append(block && syntax != Syntax.DRAWING ? " " : "");
      kept.append(text.substring(start.start(), end).replaceAll("[^\\n]++", ""));
      from = end;
    }
    return kept.append(text, from, text.length()).toString();
  }

  /** Just past the end of a block comment, or -1. */
  private static int blockEnd(String text, String opening, int from) {
    if (opening.equals("/*")) {
      int end = text.indexOf("*/", from);
      return end < 0 ? -1 : end + 2;
    }
    Matcher mark = IN_ASP_BLOCK.matcher(text).region(from, text.length());
    int depth = 1;
    while (depth > 0 && mark.find()) {
      depth += mark.group().equals("%*") ? 1 : mark.group().equals("*%") ? -1 : 0;
    }
    return depth == 0 ? mark.end() : -1;
  }
}
