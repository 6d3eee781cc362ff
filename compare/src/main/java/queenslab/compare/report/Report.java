package queenslab.compare.report;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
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
  private final Map<List<Object>, List<Standing>> rankings = new HashMap<>();

  /** A line, and its figure on some puzzle. */
  record Standing(ContenderRow line, SeedRange spread) {
    String name() {
      return line.name();
    }
  }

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

  RunOptions options(int contender) {
    return experiment().procedureOf(results.contender(contender));
  }

  RunOptions options(ContenderRow line) {
    return options(line.contenders().get(0));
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

  public int contenders() {
    return experiment().contenders().size();
  }

  public String name(int contender) {
    return contender < 0
        ? "the untimed backtracker"
        : Text.printable(results.contender(contender).name());
  }

  /** Nothing, for a cell of another shard. */
  Optional<Cell> cell(int instance, int contender) {
    return Optional.ofNullable(byPlace.get(List.of(instance, contender)));
  }

  List<Cell> cells(int instance, ContenderRow line) {
    return line.contenders().stream().flatMap(index -> cell(instance, index).stream()).toList();
  }

  List<Cell> onInstance(int instance) {
    return IntStream.range(0, contenders())
        .mapToObj(contender -> cell(instance, contender))
        .flatMap(Optional::stream)
        .toList();
  }

  public List<Cell> ofContender(int contender) {
    return IntStream.range(0, instances())
        .mapToObj(instance -> cell(instance, contender))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Only a right answer has a figure worth comparing. */
  OptionalDouble value(Cell cell, Metric metric) {
    return verdict.isWrong(cell) ? OptionalDouble.empty() : metric.of(cell.answer());
  }

  public boolean solved(Cell cell) {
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

  /** Nothing unless some seed has the figure, and each of the others ran until it had to stop. */
  Optional<SeedRange> spread(int instance, ContenderRow line, Metric metric) {
    List<Cell> cells = cells(instance, line);
    boolean accountedFor =
        cells.size() == line.contenders().size()
            && cells.stream().allMatch(cell -> value(cell, metric).isPresent() || stopped(cell));
    if (!accountedFor || (metric.isTimed() && !sameHardware(cells))) {
      return Optional.empty();
    }
    double worst = sense(metric) * Double.POSITIVE_INFINITY;
    return Optional.of(
            SeedRange.of(cells.stream().mapToDouble(cell -> value(cell, metric).orElse(worst))))
        .filter(SeedRange::hasFigure);
  }

  /** Leaves out the work of a search for a best board that was cut short: that is no total. */
  Optional<SeedRange> comparable(int instance, ContenderRow line, Metric metric) {
    boolean partial =
        cells(instance, line).stream()
            .anyMatch(cell -> !solved(cell) && value(cell, metric).isPresent());
    return spread(instance, line, metric)
        .filter(
            spread ->
                spread.hasMedian() && !(partial && metric.isCost() && !metric.describesModel()));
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

  /** Why a row has no figures on a puzzle, if each of its runs did not either finish or stop. */
  Optional<String> whyAbsent(int instance, ContenderRow row) {
    List<Cell> cells = cells(instance, row);
    return cells.size() < row.contenders().size()
        ? Optional.of("in another shard")
        : cells.stream()
            .filter(cell -> !solved(cell) && !stopped(cell))
            .map(
                cell ->
                    verdict.isWrong(cell) && !cell.answer().status().crashed()
                        ? "wrong"
                        : cell.answer().status().toString())
            .findFirst();
  }

  /** The lines that can be ranked on an instance, best first. */
  List<Standing> ranking(int instance, Metric metric) {
    return rankings.computeIfAbsent(List.of(instance, metric), key -> rank(instance, metric));
  }

  private List<Standing> rank(int instance, Metric metric) {
    if (!metric.isRanked() || (metric == Metric.TIME && !sameHardware(onInstance(instance)))) {
      return List.of();
    }
    return rows.stream()
        .filter(this::mayWin)
        .flatMap(
            line -> comparable(instance, line, metric).map(s -> new Standing(line, s)).stream())
        .sorted(Comparator.comparingDouble(standing -> sense(metric) * standing.spread().median()))
        .toList();
  }

  /** One that is wrong anywhere wins nowhere. */
  boolean mayWin(ContenderRow line) {
    return line.contenders().stream().noneMatch(verdict::isWrong);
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

  String puzzleHeading() {
    return experiment().hasFiles() ? "instance" : "n";
  }

  Field label(int instance) {
    Instance puzzle = results.instance(instance);
    return Field.of(puzzle.label(), puzzle.file().isEmpty() ? puzzle.n() : Double.NaN);
  }

  boolean hasSubmissions() {
    return experiment().contenders().stream().anyMatch(contender -> contender.isSubmission());
  }

  public String title() {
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
