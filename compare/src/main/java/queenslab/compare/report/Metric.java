package queenslab.compare.report;

import java.util.List;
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
  IMPROVEMENTS,
  CHECKS,
  BACKTRACKS,
  DEPTH,
  PROPAGATIONS,
  VARIABLES,
  CONSTRAINTS,
  MEMORY;

  /** The measures of effort that a report shows unasked, wherever some contender has them. */
  static final List<Metric> USUAL = List.of(TIME, FAILURES, NODES, CHECKS, BACKTRACKS);

  /** Those of them that get a chart, or a table in someone's document. */
  static final List<Metric> HEADLINE = List.of(TIME, FAILURES, CHECKS, BACKTRACKS);

  /** A search for a best board has something to show even if it is cut short, though not a time. */
  OptionalDouble of(CellResult answer) {
    Optional<Best> best = Optional.ofNullable(answer.best());
    Optional<? extends Number> figure =
        switch (this) {
          case TIME ->
              Optional.ofNullable(answer.timing())
                  .filter(timing -> answer.complete())
                  .map(timing -> new Samples(timing.totals()).median());
          case MEMORY ->
              Optional.ofNullable(answer.timing())
                  .map(
                      timing ->
                          timing.peakResidentBytes() != null
                              ? timing.peakResidentBytes()
                              : timing.peakHeapBytes());
          case VARIABLES, CONSTRAINTS -> Optional.ofNullable(answer.counters().get(toString()));
          case FAILURES, NODES, CHECKS, BACKTRACKS, DEPTH, PROPAGATIONS ->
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
    return this != OBJECTIVE && this != BOUND && this != IMPROVEMENTS;
  }

  /** Whether one contender can beat another at it. The rest only describe a model or a run. */
  boolean isRanked() {
    return USUAL.contains(this) || this == OBJECTIVE || this == BOUND;
  }

  /** Whether it is known before the search, and so is whole even if that is cut short. */
  boolean describesModel() {
    return this == VARIABLES || this == CONSTRAINTS;
  }

  /** Whether it tends to grow exponentially, and so is drawn on a logarithmic scale. */
  boolean isLogarithmic() {
    return USUAL.contains(this) || this == PROPAGATIONS;
  }

  /** Whether it comes from the timed runs, and so depends on the machine. */
  boolean isTimed() {
    return this == TIME || this == MEMORY;
  }

  /** 1 if less is better, and -1 if more is. A bound improves as it nears the optimum. */
  int sense(boolean maximizing) {
    return this == (maximizing ? OBJECTIVE : BOUND) ? -1 : 1;
  }

  String format(double value) {
    return switch (this) {
      case TIME -> Figures.seconds(value);
      case MEMORY -> Figures.rounded(value / (1 << 20)) + " MB";
      default -> Figures.count(value);
    };
  }

  String title() {
    return this == TIME ? "median time" : this == MEMORY ? "peak memory" : toString();
  }

  /** For a legend, where the name alone may mislead. */
  String meaning() {
    return switch (this) {
      case OBJECTIVE -> "The objective is the value of the best board found.";
      case BOUND -> "A bound is a value that, by that contender's account, no board beats.";
      case IMPROVEMENTS -> "Improvements are the boards found, each better than the last.";
      case MEMORY ->
          "Memory is the peak of the whole process, with the JVM's own use and its garbage.";
      default -> "";
    };
  }

  /** With its unit, for a column of bare numbers. */
  String column() {
    return this + (this == TIME ? "_s" : this == MEMORY ? "_bytes" : "");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
