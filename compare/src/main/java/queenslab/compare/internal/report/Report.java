package queenslab.compare.internal.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import queenslab.compare.internal.check.Verdict;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.Shard;
import queenslab.core.internal.text.Text;

/**
 * Results with their verdict, and the rules on which cells may be ranked. Every format reads this.
 */
public final class Report {
  private final Results results;
  private final Verdict verdict;
  private final Optional<Metric> metric;
  private final List<Cell> planned;
  private final Map<List<Integer>, Cell> byPlace = new HashMap<>();

  /** {@code metric} asks for a table of contenders by size. */
  public Report(Results results, Optional<Metric> metric) {
    this.results = results;
    this.verdict = Verdict.of(results);
    this.metric = metric;
    planned = results.planned();
    planned.forEach(cell -> byPlace.put(List.of(cell.instance(), cell.contender()), cell));
  }

  public Results results() {
    return results;
  }

  public Verdict verdict() {
    return verdict;
  }

  Experiment experiment() {
    return results.experiment();
  }

  Optional<Metric> metric() {
    return metric;
  }

  List<Cell> cells() {
    return planned;
  }

  int instances() {
    return experiment().instances().size();
  }

  int contenders() {
    return experiment().contenders().size();
  }

  String name(int contender) {
    return contender < 0
        ? "the untimed backtracker"
        : Text.printable(results.contender(contender).name());
  }

  /** Nothing, for a cell of another shard. */
  Optional<Cell> cell(int instance, int contender) {
    return Optional.ofNullable(byPlace.get(List.of(instance, contender)));
  }

  List<Cell> onInstance(int instance) {
    return IntStream.range(0, contenders())
        .mapToObj(contender -> cell(instance, contender))
        .flatMap(Optional::stream)
        .toList();
  }

  List<Cell> ofContender(int contender) {
    return IntStream.range(0, instances())
        .mapToObj(instance -> cell(instance, contender))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Only a right answer has a figure worth comparing. */
  OptionalDouble value(Cell cell, Metric measure) {
    return verdict.isWrong(cell) ? OptionalDouble.empty() : measure.of(cell.answer());
  }

  boolean solved(Cell cell) {
    return cell.answer().complete() && !verdict.isWrong(cell);
  }

  static Optional<Samples> samples(Cell cell) {
    return Optional.ofNullable(cell.answer().timing()).map(Samples::of);
  }

  boolean sameHardware(Collection<Cell> cells) {
    return cells.stream()
            .filter(cell -> cell.answer().timing() != null)
            .map(cell -> results.machines().get(cell.machine()).hardware())
            .distinct()
            .count()
        <= 1;
  }

  /** The ratio of two cells' times, where both are right and ran on the same hardware. */
  Optional<Samples.Ratio> ratio(Cell cell, Cell baseline) {
    boolean comparable =
        value(cell, Metric.TIME).orElse(0) > 0
            && value(baseline, Metric.TIME).orElse(0) > 0
            && sameHardware(List.of(cell, baseline));
    return comparable
        ? Optional.of(samples(cell).orElseThrow().over(samples(baseline).orElseThrow()))
        : Optional.empty();
  }

  Optional<Samples.Ratio> ratioToFirst(Cell cell) {
    return cell(cell.instance(), 0).flatMap(first -> ratio(cell, first));
  }

  /** The least value on an instance, if at least two cells can be ranked. */
  OptionalDouble best(int instance, Metric measure) {
    List<Cell> cells = onInstance(instance);
    double[] values =
        cells.stream().flatMapToDouble(cell -> value(cell, measure).stream()).toArray();
    return values.length < 2 || (measure == Metric.TIME && !sameHardware(cells))
        ? OptionalDouble.empty()
        : Arrays.stream(values).min();
  }

  boolean hasUsersContenders() {
    return experiment().contenders().stream()
        .anyMatch(entrant -> entrant.kind() != Entrant.Kind.ENGINE);
  }

  String title() {
    String boards = experiment().unique() ? "unique boards" : "all boards";
    String what =
        switch (experiment().goal()) {
          case BOARDS -> "Enumerating " + boards;
          case COUNT -> "Counting " + boards;
          case FIRST -> "Finding a first board";
        };
    return what + (results.shard().equals(Shard.WHOLE) ? "" : " (shard " + results.shard() + ")");
  }
}
