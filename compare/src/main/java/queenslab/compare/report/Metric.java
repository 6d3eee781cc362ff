package queenslab.compare.report;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.results.Best;
import queenslab.compare.results.CellResult;

/** What a table of contenders by size shows. */
public enum Metric {
  TIME,
  FAILURES,
  NODES,
  OBJECTIVE,
  BOUND,
  IMPROVEMENTS;

  /** A search for a best board has something to show even if it is cut short, though not a time. */
  OptionalDouble of(CellResult answer) {
    Optional<Best> best = Optional.ofNullable(answer.best());
    Optional<? extends Number> figure =
        switch (this) {
          case TIME ->
              Optional.ofNullable(answer.timing())
                  .filter(timing -> answer.complete())
                  .map(timing -> new Samples(timing.totals()).median());
          case FAILURES, NODES ->
              Optional.ofNullable(answer.counters().get(toString()))
                  .filter(count -> answer.complete() || best.isPresent());
          case OBJECTIVE -> best.flatMap(found -> found.value().stream().boxed().findAny());
          case BOUND -> best.map(Best::bound);
          case IMPROVEMENTS -> best.map(found -> found.improvements().size());
        };
    return figure.stream().mapToDouble(Number::doubleValue).findAny();
  }

  Optional<Field> field(CellResult answer) {
    return of(answer).stream().mapToObj(value -> Field.of(format(value), value)).findAny();
  }

  /** Whether it measures the work done, and not what the work achieved. */
  boolean isCost() {
    return this == TIME || this == FAILURES || this == NODES;
  }

  /** 1 if less is better, and -1 if more is. A bound improves as it nears the optimum. */
  int sense(boolean maximizing) {
    return this == (maximizing ? OBJECTIVE : BOUND) ? -1 : 1;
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
