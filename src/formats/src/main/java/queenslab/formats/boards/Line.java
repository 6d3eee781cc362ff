package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queenslab.core.internal.text.Text;

/**
 * A line of a text, or what stands in one pair of brackets.
 *
 * @param label what stands before its brackets, with the opening one, or "" if it has none
 * @param values its whole numbers. A time, a date or a fraction is only text.
 * @param gaps the text before each value and after the last, without spaces and quotes
 */
@SuppressWarnings("ArrayRecordComponent")
public record Line(long number, String label, String text, int[] values, List<String> gaps) {
  private static final Pattern COMMENT = Pattern.compile("\\s*+(?:%|//|#++(?:\\s|$))");
  private static final Pattern PADDING = Pattern.compile("[\\s\"']++");

  /** What follows the first digits of a time, a date, a range or a number too long for a column. */
  private static final String NO_VALUE =
      "(?::\\d\\d){2}[.\\d]*+|(?<=\\d{4})[-/]\\d\\d[-/]\\d\\d|\\.\\.\\d++|(?<=\\d{10})";

  private static final String FRACTION = "\\.\\d*+[eE][-+]?\\d++|\\.\\d++|[eE][-+]\\d++";

  /** Group 1 is a value, and group 2 its fraction. The lookaheads only save time. */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?=[-\\d])(?:(?!\\d\\d?[ ,])\\d++(?:%s)|((?:(?<![\\w-])-)?\\d{1,9}+(%s)?))"
              .formatted(NO_VALUE, FRACTION));

  public static Line of(long number, String label, String text) {
    IntStream.Builder values = IntStream.builder();
    List<String> gaps = new ArrayList<>();
    int end = 0;
    for (Matcher found = NUMBER.matcher(isComment(text) ? "" : text); found.find(); ) {
      double value =
          found.start(1) < 0
              ? 0.5
              : found.start(2) < 0
                  ? Integer.parseInt(text, found.start(), found.end(), 10)
                  : Double.parseDouble(found.group());
      if (value == (int) value) {
        values.add((int) value);
        gaps.add(gap(text.substring(end, found.start())));
        end = found.end();
      }
    }
    gaps.add(gap(text.substring(end)));
    return new Line(number, label, text, values.build().toArray(), gaps);
  }

  private static String gap(String text) {
    return text.length() < 3 && !text.contains("\"")
        ? text.strip()
        : PADDING.matcher(text).replaceAll("");
  }

  static boolean isComment(String text) {
    return COMMENT.matcher(text).lookingAt();
  }

  /**
   * The longest stretch of values whose gaps repeat, with a period of 1 for a list and 2 for pairs.
   * It is empty if it leaves out more values than a label would have.
   */
  int[] run(int period) {
    int from = 0;
    int to = 0;
    for (int at = 0, start = 0; at < values.length; at++) {
      start =
          at - period > start && !gaps.get(at).equals(gaps.get(at - period)) ? at - period : start;
      if (at + 1 - start >= to - from) {
        from = start;
        to = at + 1;
      }
    }
    return Arrays.copyOfRange(
        values, values.length - (to - from) > 3 ? to : from + (to - from) % period, to);
  }

  /** What the lines of one layout share: the text without its numbers, spaces and commas. */
  String shape() {
    return Text.shorten(text, 200).replaceAll("(?:\\b\\p{L})?-?\\d++", "0").replaceAll("[ ,]", "");
  }

  /** Whether its values are 0, 1, 2 and so on, or 1, 2, 3, as over the columns of a table. */
  public boolean countsUp() {
    return label.isEmpty()
        && values.length > 1
        && (values[0] == 0 || values[0] == 1)
        && IntStream.range(0, values.length).allMatch(at -> values[at] == values[0] + at);
  }

  /** Whether it has the n × n bits of a grid, which a list of columns would hardly have. */
  boolean isFlatMatrix() {
    return values.length >= 9
        && Math.sqrt(values.length) % 1 == 0
        && IntStream.of(values).allMatch(value -> value == 0 || value == 1)
        && IntStream.of(values).distinct().count() == 2;
  }

  public String quoted() {
    return Text.quote(text.strip());
  }
}
