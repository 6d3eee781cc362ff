package queenslab.compare.internal.report;

import java.util.Locale;
import java.util.OptionalDouble;
import queenslab.compare.internal.results.Answer;

/** What a table of contenders by size shows. Less is better for each. */
public enum Metric {
  TIME,
  FAILURES,
  NODES;

  OptionalDouble of(Answer answer) {
    if (!answer.complete()) {
      return OptionalDouble.empty();
    }
    if (this == TIME) {
      return answer.timing() == null
          ? OptionalDouble.empty()
          : OptionalDouble.of(new Samples(answer.timing().totals()).median());
    }
    Long count = answer.counters().get(toString());
    return count == null ? OptionalDouble.empty() : OptionalDouble.of(count.doubleValue());
  }

  String format(double value) {
    return this == TIME ? Figures.seconds(value) : Figures.count(value);
  }

  String title() {
    return this == TIME ? "median time" : toString();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
