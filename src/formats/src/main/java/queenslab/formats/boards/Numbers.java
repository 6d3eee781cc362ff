package queenslab.formats.boards;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The whole numbers of a line, and the text around them. The gaps show what the numbers are: a list
 * has the same gap throughout, and squares have two that alternate, whatever they say.
 *
 * @param gaps one more than there are values, without spaces and quotes
 */
public record Numbers(List<Integer> values, List<String> gaps) {
  private static final Numbers NONE = new Numbers(List.of(), List.of(""));
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<![\\w-])-)?\\d++(\\.\\d*+[eE][-+]?\\d{1,3}|\\.\\d++|[eE][-+]\\d{1,3})?");
  private static final Pattern IGNORED = Pattern.compile("[\\s\"']++");
  private static final Pattern DELIMITER = Pattern.compile("\\.?[,;|]?");
  private static final Pattern EDGE = Pattern.compile("[-,;|.<>*()\\[\\]{}]*+");
  private static final Pattern JOINT = Pattern.compile("[-–>→/|,;()\\[\\]]++");

  /** No numbers at all, if one of them is a fraction. */
  public static Numbers in(String text) {
    List<Integer> values = new ArrayList<>();
    List<String> gaps = new ArrayList<>();
    Matcher number = NUMBER.matcher(text);
    int end = 0;
    for (; number.find(); end = number.end()) {
      gaps.add(gap(text.substring(end, number.start())));
      try {
        values.add(
            number.start(1) < 0 || number.end() - number.start() > 40
                ? Integer.parseInt(text, number.start(), number.end(), 10)
                : new BigDecimal(number.group()).intValueExact());
      } catch (NumberFormatException | ArithmeticException notWhole) {
        return NONE;
      }
    }
    gaps.add(gap(text.substring(end)));
    return new Numbers(values, gaps);
  }

  private static String gap(String text) {
    return text.isBlank() ? "" : IGNORED.matcher(text).replaceAll("");
  }

  public int size() {
    return values.size();
  }

  /** Whether the line is nothing but values. Three with dashes or slashes would be a date. */
  public boolean isList() {
    if (values.isEmpty()
        || !EDGE.matcher(gaps.get(0)).matches()
        || !EDGE.matcher(gaps.get(size())).matches()) {
      return false;
    }
    List<String> between = gaps.subList(1, size()).stream().distinct().toList();
    // NumPy ends every number with a point, and a numbered line only its first.
    boolean points = gaps.get(size()).startsWith(".");
    return between.stream()
            .allMatch(gap -> DELIMITER.matcher(gap).matches() && (points || !gap.startsWith(".")))
        || (size() > 3
            && between.size() == 1
            && JOINT.matcher(between.get(0)).matches()
            && !between.get(0).matches("[,;]++"));
  }

  /**
   * Whether the line is three or more pairs, as in {@code (0,1) (1,3)} or {@code q[0]=1, q[1]=3}.
   */
  boolean isPairs() {
    return size() >= 6
        && size() % 2 == 0
        && !gaps.get(1).equals(gaps.get(2))
        && IntStream.range(3, size()).allMatch(i -> gaps.get(i).equals(gaps.get(i - 2)));
  }

  /** The first values of the pairs for 0, and the second for 1. */
  List<Integer> ofPairs(int side) {
    return IntStream.range(0, size() / 2).mapToObj(i -> values.get(2 * i + side)).toList();
  }

  /** Whether this is a matrix's row: zeros and ones, or zeros and one numbered queen. */
  boolean isMatrixRow() {
    long zeros = values.stream().filter(value -> value == 0).count();
    return size() > 2
        && zeros > 0
        && (zeros == size() - 1 || values.stream().allMatch(value -> value == 0 || value == 1));
  }

  /** Whether these are 0, 1, 2 and so on, or 1, 2, 3. */
  public static boolean countUp(List<Integer> values) {
    int first = values.get(0);
    return (first == 0 || first == 1)
        && IntStream.range(0, values.size()).allMatch(i -> values.get(i) == first + i);
  }
}
