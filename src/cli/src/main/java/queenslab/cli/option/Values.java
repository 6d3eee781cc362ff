package queenslab.cli.option;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import queenslab.compare.results.Shard;
import queenslab.core.Puzzle;
import queenslab.core.internal.text.Text;

/**
 * picocli's converters for what people type. A field of type {@link Duration}, {@link Shard},
 * {@link Range} or {@link TypedSquare} needs none named. A number names the one that has its
 * bounds.
 */
public final class Values {
  private static final int LONGEST_RANGE = 10_000;
  private static final Pattern RANGE = Pattern.compile("([^.:]+)\\.\\.([^.:]+)(?::(.+))?");
  private static final Pattern DURATION =
      Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|min|h|d)");
  private static final Map<String, Double> SECONDS_IN =
      Map.of("ms", 0.001, "s", 1.0, "m", 60.0, "min", 60.0, "h", 3600.0, "d", 86_400.0);
  private static final long LONGEST_NANOS = Duration.ofDays(3650).toNanos();

  private Values() {}

  /** The message is a sentence that lacks only its subject, the option's name. */
  public static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refused(String predicate) {
      super(predicate);
    }
  }

  /** Numbers in ascending order, from {@code 8}, {@code 4..12}, {@code 10..45:5} or a list. */
  public record Range(List<Integer> values) {}

  /** An {@code int} within bounds. An option with bounds of its own extends this. */
  public abstract static class Between implements ITypeConverter<Integer> {
    private final int least;
    private final int most;

    public Between(int least, int most) {
      this.least = least;
      this.most = most;
    }

    @Override
    public Integer convert(String text) {
      return (int) whole(text, least, most);
    }
  }

  /** A board's size. */
  public static final class Size extends Between {
    Size() {
      super(1, Puzzle.LARGEST_SIZE);
    }
  }

  /** Boards' sizes: a range that starts at 1 or more. */
  public static final class Sizes implements ITypeConverter<Range> {
    @Override
    public Range convert(String text) {
      return range(text, 1);
    }
  }

  /** A {@code long} of 1 or more, but not the largest, which stands for no limit. */
  public static final class Positive implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return whole(text, 1, Long.MAX_VALUE - 1);
    }
  }

  public static CommandLine register(CommandLine line) {
    return line.registerConverter(Duration.class, Values::duration)
        .registerConverter(Shard.class, Values::shard)
        .registerConverter(Range.class, text -> range(text, 0))
        .registerConverter(TypedSquare.class, TypedSquare::parse);
  }

  public static long whole(String text, long least, long most) {
    String digits = text.strip().replaceFirst("^\\+", "").replaceAll("(?<=\\d)_(?=\\d)", "");
    if (!digits.matches("[0-9]+")
        || new BigInteger(digits).compareTo(BigInteger.valueOf(least)) < 0) {
      throw new Refused(
          "must be a " + (least == 1 ? "positive " : "") + "whole number, not " + Text.quote(text));
    }
    if (new BigInteger(digits).compareTo(BigInteger.valueOf(most)) > 0) {
      throw new Refused("may be at most " + Text.number(most) + ", not " + Text.quote(text));
    }
    return Long.parseLong(digits);
  }

  private static Range range(String text, int least) {
    SortedSet<Integer> values = new TreeSet<>();
    for (String part : text.split(",", -1)) {
      Matcher range = RANGE.matcher(part);
      boolean isRange = range.matches();
      if (part.matches("\\d+-\\d+")) {
        throw new Refused("takes a range with two dots. Write " + part.replace("-", "..") + ".");
      }
      long from = whole(isRange ? range.group(1) : part, least, Puzzle.LARGEST_SIZE);
      long to = isRange ? whole(range.group(2), least, Puzzle.LARGEST_SIZE) : from;
      long step = isRange && range.group(3) != null ? step(range.group(3)) : 1;
      if (to < from) {
        throw new Refused(
            "has the range %s, which runs backwards. Write %s..%s."
                .formatted(Text.quote(part), to, from));
      }
      if (values.size() + (to - from) / step >= LONGEST_RANGE) {
        throw new Refused(
            "%s has more than %s values. Add a step, as in 10..45:5."
                .formatted(Text.quote(text), Text.number(LONGEST_RANGE)));
      }
      for (long value = from; value <= to; value += step) {
        values.add((int) value);
      }
    }
    return new Range(List.copyOf(values));
  }

  private static long step(String text) {
    try {
      return whole(text, 1, Puzzle.LARGEST_SIZE);
    } catch (Refused e) {
      throw new Refused("has a step, which " + e.getMessage());
    }
  }

  static Duration duration(String text) {
    Matcher parts = DURATION.matcher(text.strip());
    if (!parts.matches() || Double.parseDouble(parts.group(1)) == 0) {
      throw new Refused(
          "needs a time above zero with its unit, as in 500ms, 10s or 2m, not " + Text.quote(text));
    }
    double seconds =
        Double.parseDouble(parts.group(1)) * requireNonNull(SECONDS_IN.get(parts.group(2)));
    return Duration.ofNanos(Math.min(LONGEST_NANOS, Math.round(seconds * 1e9)));
  }

  private static Shard shard(String text) {
    if (!text.matches("\\d{1,9}/\\d{1,9}")) {
      throw new Refused("needs I/K, as in 3/64, not " + Text.quote(text));
    }
    String[] parts = text.split("/", 2);
    return new Shard(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
  }
}
