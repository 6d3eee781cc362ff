package queenslab.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/** Tells lists of numbers, damaged boards and headings apart, from one line alone. */
final class LineShape {
  private static final String SEPARATORS = " \t\n,;|\"";
  private static final Pattern WORD = Pattern.compile("\\p{L}++\\d*+");

  private LineShape() {}

  /** The numbers that the text consists of, or none if it has anything else. */
  static List<Integer> numbers(String text) {
    List<Integer> numbers = new ArrayList<>();
    for (int i = 0; i < text.length(); i++) {
      if (SEPARATORS.indexOf(text.charAt(i)) < 0) {
        boolean negative = text.charAt(i) == '-';
        int start = negative ? ++i : i;
        long value = 0;
        for (; i < text.length() && text.charAt(i) >= '0' && text.charAt(i) <= '9'; i++) {
          value = Math.min(10 * value + text.charAt(i) - '0', Integer.MAX_VALUE);
        }
        // Spreadsheets and NumPy write whole numbers as 2.0.
        if (text.startsWith(".0", i)) {
          do {
            i++;
          } while (text.startsWith("0", i));
        }
        if (i == start || (i < text.length() && SEPARATORS.indexOf(text.charAt(i)) < 0)) {
          return List.of();
        }
        numbers.add((int) (negative ? -value : value));
        i--;
      }
    }
    return numbers;
  }

  /** A damaged board must not pass for a heading. A heading has a word, and few numbers or dots. */
  static boolean looksLikeData(String text, boolean labelled) {
    String start = Text.shorten(text, 200);
    long words = WORD.matcher(start).results().count();
    if (words == 0 && !labelled) {
      return !isDate(start);
    }
    return isMostlyNumbers(start, words) || isDottedWithNoWord(start);
  }

  private static boolean isDate(String text) {
    return text.matches("\\d{4}-\\d\\d-\\d\\d.*");
  }

  private static boolean isMostlyNumbers(String text, long words) {
    return text.matches("[^\\s,;]{1,12}+(?:[\\s,;]++[^\\s,;]{1,12}+)++[\\s,;]*+")
        && Stream.of(text.split("[\\s,;]+")).filter(token -> token.matches("-?\\d+")).count()
            >= Math.max(3, words + 1);
  }

  private static boolean isDottedWithNoWord(String text) {
    return text.matches("(?:[^._]*+[._]){2}.*") && !text.matches(".*\\p{L}{2}.*");
  }
}
