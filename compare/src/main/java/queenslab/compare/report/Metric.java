package queenslab.compare.report;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.compare.results.Best;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;

/**
 * A figure that reports can show. Unless {@link #of} says otherwise, it is the engine's counter of
 * the same name, so a new counter needs only its constant here.
 */
public enum Metric {
  TIME("Time is the median of model building plus search.", Trait.EFFORT, Trait.TIMED),
  FAILURES("A failure is a dead end of the search tree.", Trait.EFFORT),
  NODES("A node is the root of the search tree, or a branch that was taken.", Trait.EFFORT),
  OBJECTIVE("The objective is the value of the best board found.", Trait.OF_OBJECTIVE),
  BOUND(
      "A bound is a value that, by that contender's account, no board beats.", Trait.OF_OBJECTIVE),
  IMPROVEMENTS("Improvements are the boards found, each better than the last.", Trait.OF_OBJECTIVE),
  CONFLICTS(
      "A SAT solver has conflicts instead of failures: dead ends that it learns from. The two do"
          + " not compare.",
      Trait.EXPONENTIAL),
  CHECKS("A check is one test of whether two queens attack each other.", Trait.EFFORT),
  BACKTRACKS("A backtrack is a retreat from a row that has run out of values.", Trait.EFFORT),
  DEPTH(""),
  PROPAGATIONS("", Trait.EXPONENTIAL),
  VARIABLES("", Trait.OF_MODEL),
  CONSTRAINTS("", Trait.OF_MODEL),
  MEMORY(
      "Memory is the peak of the whole process, with the JVM's own use and its garbage.",
      Trait.TIMED),
  STEPS(
      "A step is a move of a local search. Seeds give the mean of those that found a board.",
      Trait.MEAN,
      Trait.EXPONENTIAL),
  RESTARTS("Restarts are the mean of the seeds that found a board.", Trait.MEAN),
  STUCK("Stuck is the mean steps of the seeds that gave up.", Trait.MEAN, Trait.DERIVED),
  SOLVED("Solved is the share of the seeds that found a board.", Trait.MEAN, Trait.DERIVED);

  /** How reports treat a metric. */
  enum Trait {
    /** The least wins. It is shown unasked, and is taken to grow exponentially. */
    EFFORT,
    /** It is drawn on a logarithmic scale. */
    EXPONENTIAL,
    /** It comes from the timed runs, and so depends on the machine. */
    TIMED,
    /** It is known before the search, and so is whole even if that is cut short. */
    OF_MODEL,
    /** It says what a search for a best board achieved, however that ended. */
    OF_OBJECTIVE,
    /** Seeds give the mean of the runs that it applies to, and the others are left out. */
    MEAN,
    /** A cell's status and other columns already say it, so a row of CSV leaves it out. */
    DERIVED
  }

  private final String meaning;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<Trait> traits;

  Metric(String meaning, Trait... traits) {
    this.meaning = meaning;
    this.traits = List.of(traits);
  }

  static List<Metric> all(Predicate<Metric> wanted) {
    return Stream.of(values()).filter(wanted).toList();
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** A search for a best board has something to show even if it is cut short, though not a time. */
  OptionalDouble of(CellResult answer) {
    Optional<Best> best = Optional.ofNullable(answer.best());
    Optional<Timing> timing = Optional.ofNullable(answer.timing());
    Optional<? extends Number> figure =
        switch (this) {
          case TIME ->
              timing.filter(any -> answer.complete()).map(Samples::of).map(Samples::median);
          case MEMORY ->
              timing.map(Timing::peakResidentBytes).or(() -> timing.map(Timing::peakHeapBytes));
          case OBJECTIVE -> best.flatMap(found -> found.value().stream().boxed().findAny());
          case BOUND -> best.map(Best::bound);
          case IMPROVEMENTS -> best.map(found -> found.improvements().size());
          case STUCK ->
              Optional.ofNullable(answer.counters().get("" + STEPS))
                  .filter(steps -> answer.status() == Status.GAVE_UP);
          case SOLVED -> Optional.of(Math.min(1, answer.found()));
          default ->
              Optional.ofNullable(answer.counters().get(toString()))
                  .filter(count -> answer.complete() || best.isPresent() || is(Trait.OF_MODEL));
        };
    return figure.stream().mapToDouble(Number::doubleValue).findAny();
  }

  /** Whether one contender can beat another at it. The rest only describe a model or a run. */
  boolean isRanked() {
    return is(Trait.EFFORT) || this == OBJECTIVE || this == BOUND;
  }

  boolean isLogarithmic() {
    return is(Trait.EFFORT) || is(Trait.EXPONENTIAL);
  }

  /** 1 if less is better, and -1 if more is. A bound improves as it nears the optimum. */
  int sense(boolean maximizing) {
    return this == (maximizing ? OBJECTIVE : BOUND) ? -1 : 1;
  }

  String format(double value) {
    return switch (this) {
      case TIME -> Figures.seconds(value);
      case MEMORY -> Figures.rounded(value / (1 << 20)) + " MB";
      case SOLVED -> Figures.count(Math.round(1000 * value) / 10.0) + "%";
      default -> Figures.count(value);
    };
  }

  String title() {
    return this == TIME ? "median time" : this == MEMORY ? "peak memory" : toString();
  }

  /** For a legend, or "" if the name says it all. */
  String meaning() {
    return meaning;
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
