package queenslab.compare.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.Verdict;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.compare.results.Status;
import queenslab.core.Objective;
import queenslab.core.internal.text.Text;

/**
 * Results with their verdict, and the rules on which cells may be ranked. Every format reads this.
 */
public final class Report {
  private final Results results;
  private final Verdict verdict;
  private final Layout layout;
  private final List<ContenderRow> rows;
  private final List<Cell> planned;
  private final Map<List<Integer>, Cell> byPlace = new HashMap<>();
  private final Map<List<Object>, List<Entry>> rankings = new HashMap<>();

  public Report(Results results, Layout layout) {
    layout.requireSuited(results.experiment());
    this.results = results;
    this.verdict = Verdict.of(results);
    this.layout = layout;
    rows = ContenderRow.of(results.experiment().contenders());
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

  Layout layout() {
    return layout;
  }

  List<ContenderRow> rows() {
    return rows;
  }

  RunOptions options(ContenderRow line) {
    return experiment().procedureOf(results.contender(line.contenders().get(0)));
  }

  boolean timesWholeProcess(int contender) {
    return results.contender(contender).isTimedWhole();
  }

  boolean hasSetOfFiles() {
    return experiment().hasFiles() && instances() > 1;
  }

  boolean hasSeeds() {
    return rows.size() < contenders();
  }

  List<Cell> cells() {
    return planned;
  }

  int instances() {
    return experiment().instances().size();
  }

  List<Integer> puzzles() {
    return IntStream.range(0, instances()).boxed().toList();
  }

  String phrase(int instance) {
    return Text.printable(results.instance(instance).phrase());
  }

  private int contenders() {
    return experiment().contenders().size();
  }

  String name(int contender) {
    return contender < 0
        ? "the untimed backtracker"
        : Text.printable(results.contender(contender).name());
  }

  /** Nothing, for a cell of another shard. */
  private Stream<Cell> cell(int instance, int contender) {
    return Stream.ofNullable(byPlace.get(List.of(instance, contender)));
  }

  List<Cell> cells(int instance, ContenderRow line) {
    return line.contenders().stream().flatMap(contender -> cell(instance, contender)).toList();
  }

  List<Cell> onInstance(int instance) {
    return IntStream.range(0, contenders()).boxed().flatMap(one -> cell(instance, one)).toList();
  }

  List<Cell> ofContender(int contender) {
    return puzzles().stream().flatMap(instance -> cell(instance, contender)).toList();
  }

  /** Only a right answer has a figure worth comparing. */
  OptionalDouble value(Cell cell, Metric metric) {
    return verdict.isWrong(cell) ? OptionalDouble.empty() : metric.of(cell.answer());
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
    return cell(cell.instance(), 0).findAny().flatMap(first -> ratio(cell, first));
  }

  boolean optimizes() {
    return experiment().objective() != null;
  }

  int sense(Metric metric) {
    Objective objective = experiment().objective();
    return metric.sense(objective != null && objective.maximizes());
  }

  boolean stopped(Cell cell) {
    Status status = cell.answer().status();
    return (status.reachedLimit() || status == Status.GAVE_UP) && !verdict.isWrong(cell);
  }

  List<Entry> entries(ContenderRow line, Metric metric) {
    return puzzles().stream().map(instance -> Entry.of(this, instance, line, metric)).toList();
  }

  /** The lines that can be ranked on an instance, best first. */
  List<Entry> ranking(int instance, Metric metric) {
    return rankings.computeIfAbsent(List.of(instance, metric), key -> rank(instance, metric));
  }

  private List<Entry> rank(int instance, Metric metric) {
    if (!metric.isRanked() || (metric == Metric.TIME && !sameHardware(onInstance(instance)))) {
      return List.of();
    }
    return rows.stream()
        // One that is wrong anywhere wins nowhere.
        .filter(line -> line.contenders().stream().noneMatch(verdict::isWrong))
        .map(line -> Entry.of(this, instance, line, metric))
        // A puzzle that its givens settle takes nobody any time.
        .filter(entry -> entry.measured() && (metric != Metric.TIME || entry.median() > 0))
        .sorted(Comparator.comparingDouble(entry -> sense(metric) * entry.median()))
        .toList();
  }

  /** Whether any cell has the figure. */
  boolean measures(Metric metric) {
    return planned.stream().anyMatch(cell -> value(cell, metric).isPresent());
  }

  /** Those that have figures, or else the first, whose table shows why there are none. */
  List<Metric> measured(List<Metric> metrics) {
    List<Metric> measured = metrics.stream().filter(this::measures).toList();
    return measured.isEmpty() ? metrics.subList(0, 1) : measured;
  }

  /** The metrics that get a chart, or a table in someone's document, when none is asked for. */
  List<Metric> headlineMetrics() {
    return measured(Metric.all(metric -> metric.is(Metric.Trait.EFFORT) && metric != Metric.NODES));
  }

  String puzzleHeading() {
    return experiment().hasFiles() ? "instance" : "n";
  }

  String title() {
    Objective objective = experiment().objective();
    String boards = experiment().unique() ? "unique boards" : "all boards";
    String what =
        switch (experiment().goal()) {
          case BOARDS -> "Enumerating " + boards;
          case COUNT -> "Counting " + boards;
          case FIRST ->
              objective == null
                  ? "Finding a first board"
                  : (objective.maximizes() ? "Maximising " : "Minimising ") + objective.measure();
        };
    return what + (results.shard().equals(Shard.WHOLE) ? "" : " (shard " + results.shard() + ")");
  }
}
