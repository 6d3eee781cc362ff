package queenslab.cli;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.internal.text.Text;

/** Reads the numbers, ranges, squares and durations that people type. */
final class Values {
  private static final int LONGEST_RANGE = 10_000;
  private static final Pattern RANGE = Pattern.compile("([^.:]+)\\.\\.([^.:]+)(?::(.+))?");
  private static final Pattern DURATION =
      Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|min|h|d)");
  private static final Duration LONGEST_DURATION = Duration.ofDays(3650);

  private Values() {}

  static long whole(String what, String text, long least, long most) {
    String digits = text.strip().replaceFirst("^\\+", "").replaceAll("(?<=\\d)_(?=\\d)", "");
    if (!digits.matches("[0-9]+")
        || new BigInteger(digits).compareTo(BigInteger.valueOf(least)) < 0) {
      throw new BadInputException(
          what
              + " must be a "
              + (least == 1 ? "positive " : "")
              + "whole number, not "
              + Text.quote(text));
    }
    if (new BigInteger(digits).compareTo(BigInteger.valueOf(most)) > 0) {
      throw new BadInputException(
          what + " may be at most " + Text.number(most) + ", not " + Text.quote(text));
    }
    return Long.parseLong(digits);
  }

  static int size(String text) {
    return (int) whole("n", text, 1, Puzzle.LARGEST_SIZE);
  }

  /**
   * {@code 8}, {@code 4..12}, {@code 10..45:5}, or several of those with commas. In ascending
   * order.
   */
  static List<Integer> range(String what, String text, int least) {
    SortedSet<Integer> values = new TreeSet<>();
    for (String part : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      boolean isRange = range.matches();
      if (part.matches("\\d+-\\d+")) {
        throw new BadInputException(
            "a range has two dots. Write " + part.replace("-", "..") + " for " + what + ".");
      }
      long from = whole(what, isRange ? range.group(1) : part, least, Puzzle.LARGEST_SIZE);
      long to = isRange ? whole(what, range.group(2), least, Puzzle.LARGEST_SIZE) : from;
      long step =
          isRange && range.group(3) != null
              ? whole("a step", range.group(3), 1, Puzzle.LARGEST_SIZE)
              : 1;
      if (to < from) {
        throw new BadInputException(
            "the range " + Text.quote(part) + " runs backwards. Write " + to + ".." + from + ".");
      }
      if (values.size() + (to - from) / step >= LONGEST_RANGE) {
        throw new BadInputException(
            Text.quote(text)
                + " has more than "
                + Text.count(LONGEST_RANGE, "value")
                + ". Add a step, as in 10..45:5.");
      }
      for (long value = from; value <= to; value += step) {
        values.add((int) value);
      }
    }
    return List.copyOf(values);
  }

  /** {@code ROW,COL} from 1 with row 1 on top, or a chess square with rank 1 at the bottom. */
  static Square square(String text, int n) {
    Matcher numbers =
        Pattern.compile("\\(?\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*\\)?").matcher(text.strip());
    Matcher chess =
        Pattern.compile("([a-z])(\\d{1,9})").matcher(text.strip().toLowerCase(Locale.ROOT));
    Square square;
    if (numbers.matches()) {
      square =
          new Square(
              Integer.parseInt(numbers.group(1)) - 1, Integer.parseInt(numbers.group(2)) - 1);
    } else if (chess.matches()) {
      square = new Square(n - Integer.parseInt(chess.group(2)), chess.group(1).charAt(0) - 'a');
    } else {
      throw new BadInputException(
          Text.quote(text)
              + " is not a square. Write ROW,COL as in 5,2, or a chess square as in b4.");
    }
    if (Math.min(square.row(), square.column()) < 0
        || Math.max(square.row(), square.column()) >= n) {
      throw new BadInputException(
          "square " + Text.quote(text) + " is off the board: rows and columns run from 1 to " + n);
    }
    return square;
  }

  static Duration duration(String what, String text) {
    Matcher parts = DURATION.matcher(text.strip());
    if (!parts.matches() || Double.parseDouble(parts.group(1)) == 0) {
      throw new BadInputException(
          what
              + " needs a time above zero with its unit, as in 500ms, 10s or 2m, not "
              + Text.quote(text));
    }
    double seconds =
        Double.parseDouble(parts.group(1))
            * switch (parts.group(2)) {
              case "ms" -> 0.001;
              case "s" -> 1;
              case "h" -> 3600;
              case "d" -> 86_400;
              default -> 60;
            };
    return seconds > LONGEST_DURATION.toSeconds()
        ? LONGEST_DURATION
        : Duration.ofNanos(Math.round(seconds * 1e9));
  }

  static Shard shard(@Nullable String text) {
    if (text == null) {
      return Shard.WHOLE;
    }
    if (!text.matches("\\d{1,9}/\\d{1,9}")) {
      throw new BadInputException("--shard needs I/K, as in 3/64, not " + Text.quote(text));
    }
    int slash = text.indexOf('/');
    return new Shard(
        Integer.parseInt(text.substring(0, slash)), Integer.parseInt(text.substring(slash + 1)));
  }
}
