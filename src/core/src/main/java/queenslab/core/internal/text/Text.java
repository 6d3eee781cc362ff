package queenslab.core.internal.text;

import java.util.Collection;
import java.util.List;
import java.util.Locale;

/** Small pieces of wording, the same in every locale. */
public final class Text {
  private static final int LONGEST_QUOTE = 60;

  private Text() {}

  /** A whole number with thousands separators. */
  public static String number(long value) {
    // A sweep of seeds makes a hundred thousand of these, and formatting is slow.
    return value >= 0 && value < 1000
        ? Long.toString(value)
        : String.format(Locale.ROOT, "%,d", value);
  }

  /** "1 board", "2 boards". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** "a", "a and b", "a, b and c". */
  public static String list(Collection<String> items, String conjunction) {
    List<String> all = List.copyOf(items);
    int last = all.size() - 1;
    return last < 1
        ? String.join("", all)
        : String.join(", ", all.subList(0, last)) + " " + conjunction + " " + all.get(last);
  }

  /** A short, printable excerpt of a user's text, in quotes. */
  public static String quote(String text) {
    return "'" + printable(shorten(text, LONGEST_QUOTE)) + "'";
  }

  public static String shorten(String text, int longest) {
    return text.length() <= longest ? text : text.substring(0, longest - 3) + "...";
  }

  /** One line of text with nothing in it that a terminal would obey. */
  public static String printable(String text) {
    return text.replaceAll("[\\t\\r\\n]", " ")
        .replaceAll("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]", "?");
  }
}
