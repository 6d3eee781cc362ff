package queenslab.compare.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Best;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.RunOptions;
import queenslab.core.internal.text.Text;

/**
 * What the page's script draws. Every figure and judgement is made here, as for the tables.
 *
 * @param files whether the puzzles are a set of files, and not a series of sizes
 * @param objective what is minimised or maximised, if anything
 * @param metrics the costs that can be compared across all cells
 */
record ChartData(
    String title,
    boolean files,
    @Nullable String objective,
    List<Metric> metrics,
    List<Place> puzzles,
    List<Series> series,
    List<Panel> panels) {
  /** A puzzle, with the tightest bound on its objective, which is the optimum if proved. */
  record Place(String name, int n, @Nullable Double bound, boolean proved) {}

  /** A line, with its limit for each metric that has one, and a point for each puzzle. */
  record Series(String name, Map<String, Double> limits, List<Point> points) {}

  /**
   * One line on one puzzle.
   *
   * @param runs with an objective, each seed that found a board
   * @param settled whether the givens left nothing to search
   * @param unsolved how the run was stopped, if it was
   * @param absent why the run has no figures, if it was not stopped
   */
  record Point(
      Map<String, Figure> figures,
      List<Run> runs,
      boolean satisfiable,
      boolean settled,
      @Nullable String unsolved,
      @Nullable String absent) {}

  record Run(List<Best.Step> steps, double end) {}

  record Figure(double value, String text) {}

  record Panel(String prefix, List<Integer> series) {}

  static ChartData of(Report report) {
    List<Metric> chosen = report.layout().metrics();
    return new ChartData(
        "N-Queens: " + report.title(),
        report.experiment().hasFiles(),
        Optional.ofNullable(report.experiment().objective())
            .map(goal -> goal.measure().toString())
            .orElse(null),
        (chosen.isEmpty() ? Stream.of(Metric.TIME, Metric.FAILURES) : chosen.stream().sorted())
            .filter(Metric::isCost)
            .filter(metric -> metric != Metric.TIME || report.sameHardware(report.cells()))
            .filter(metric -> report.measures(metric) || nothingFinished(report))
            .toList(),
        IntStream.range(0, report.instances()).mapToObj(at -> place(report, at)).toList(),
        report.rows().stream().map(line -> series(report, line)).toList(),
        Facet.of(report.rows()).stream()
            .map(
                facet ->
                    new Panel(
                        facet.prefix(),
                        facet.lines().stream().map(report.rows()::indexOf).toList()))
            .toList());
  }

  /** A chart in which nothing finished still shows that. */
  private static boolean nothingFinished(Report report) {
    return report.cells().stream().noneMatch(report::solved)
        && report.cells().stream().anyMatch(report::stopped);
  }

  private static Place place(Report report, int at) {
    Instance puzzle = report.results().instance(at);
    BestValues values = new BestValues(report);
    OptionalDouble bound = values.bound(at);
    return new Place(
        Text.printable(puzzle.phrase()),
        puzzle.n(),
        bound.isPresent() ? bound.getAsDouble() : null,
        values.proved(at));
  }

  private static Series series(Report report, ContenderRow line) {
    RunOptions procedure = report.options(line);
    Map<String, Double> limits =
        new TreeMap<>(Map.of(Metric.TIME.toString(), procedure.timeLimitS()));
    Optional.ofNullable(procedure.failureLimit())
        .ifPresent(limit -> limits.put(Metric.FAILURES.toString(), limit.doubleValue()));
    return new Series(
        line.name(),
        limits,
        IntStream.range(0, report.instances()).mapToObj(at -> point(report, at, line)).toList());
  }

  /** An engine that searches leaves counters behind, or at least takes time. */
  private static boolean settled(Report report, Cell cell) {
    CellResult answer = cell.answer();
    return report.solved(cell)
        && answer.counters().isEmpty()
        && !report.results().contender(cell.contender()).isSubmission()
        && !report.results().instance(cell.instance()).emptyBoard()
        && Metric.TIME.of(answer).orElse((double) answer.found()) == 0;
  }

  private static Point point(Report report, int instance, ContenderRow line) {
    List<Cell> cells = report.cells(instance, line);
    Map<String, Figure> figures = new TreeMap<>();
    for (Metric metric : Metric.values()) {
      report
          .spread(instance, line, metric)
          .filter(SeedRange::hasMedian)
          .map(spread -> new Figure(spread.median(), spread.format(metric::format)))
          .ifPresent(figure -> figures.put(metric.toString(), figure));
    }
    boolean satisfiable =
        cells.stream().anyMatch(cell -> report.solved(cell) && cell.answer().found() > 0);
    Optional<String> absent =
        cells.size() < line.contenders().size()
            ? Optional.of("in another shard")
            : cells.stream()
                .filter(cell -> !report.solved(cell) && !report.stopped(cell))
                .map(cell -> cell.answer().complete() ? "wrong" : cell.answer().status().toString())
                .findFirst();
    List<Cell> stopped = cells.stream().filter(report::stopped).toList();
    boolean unsolved = absent.isEmpty() && 2 * stopped.size() >= cells.size();
    return new Point(
        figures,
        cells.stream()
            .filter(cell -> report.value(cell, Metric.OBJECTIVE).isPresent())
            .flatMap(cell -> Stream.ofNullable(cell.answer().best()))
            .map(best -> new Run(best.improvements(), best.seconds()))
            .toList(),
        satisfiable,
        cells.stream().anyMatch(cell -> settled(report, cell)),
        unsolved ? stopped.get(0).answer().status().toString() : null,
        absent.orElse(null));
  }
}
