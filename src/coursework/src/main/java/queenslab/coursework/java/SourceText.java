package queenslab.coursework.java;

import java.util.regex.Pattern;

/**
 * Supplies what a file's author could leave out. Nothing is added on a line of its own, so no line
 * moves.
 */
final class SourceText {
  private static final String USUAL_IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
  private static final String COMPACT_IMPORTS =
      "import java.io.*; import java.math.*; import java.nio.file.*; import java.time.*; import"
          + " java.util.concurrent.*; import java.util.concurrent.atomic.*; ";
  private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
  private static final int FIRST_WITH_COMPACT_FILES = 25;

  private SourceText() {}

  /**
   * LeetCode supplies imports, and Java 25 supplies the class IO and a class around a compact file.
   */
  static String completed(String text) {
    String code = Compilation.code(text);
    boolean older = Runtime.version().feature() < FIRST_WITH_COMPACT_FILES;
    boolean compact = older && isCompact(code);
    boolean leetCode = code.matches("(?s).*\\b(solve|total)NQueens\\b.*");
    boolean usesIo =
        code.matches("(?s).*\\bIO\\.(print|readln).*") && !code.matches("(?s).*\\bclass IO\\b.*");
    String imports =
        (compact || leetCode ? USUAL_IMPORTS : "")
            + (compact ? COMPACT_IMPORTS : "")
            + (older && usesIo ? "import " + IO.class.getName() + "; " : "");
    String whole =
        compact
            ? text.replaceFirst("(?sm)\\A(.*^\\h*import\\s+[\\w.* ]+;)?", "$0 class Main {") + "\n}"
            : text;
    return whole.replaceFirst("(?sm)\\A(.*?^\\h*package\\s+[\\w.]+\\s*;)?", "$0" + imports);
  }

  /** Whether it has a {@code main} outside any class. */
  private static boolean isCompact(String code) {
    return MAIN.matcher(code)
        .results()
        .map(main -> code.substring(0, main.start()))
        .anyMatch(before -> before.replace("{", "").length() == before.replace("}", "").length());
  }
}
