package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import queenslab.compare.report.Table.Field;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Timing;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.text.Text;

/** The tables of a report that show its cells. */
final class Tables {
  private static final int MOST_DETAILED_CELLS = 40;
  private static final List<Metric> OF_AN_OBJECTIVE =
      List.of(Metric.OBJECTIVE, Metric.BOUND, Metric.IMPROVEMENTS, Metric.FAILURES, Metric.TIME);

  private final Report report;

  Tables(Report report) {
    this.report = report;
  }

  /** What a terminal shows: a row for each cell while that is short, and otherwise a matrix. */
  List<Table> brief() {
    List<Table> tables = new ArrayList<>(List.of(terminalTable()));
    List<Table> overview = new Summaries(report).overview();
    tables.addAll(report.hasUsersContenders() ? 0 : 1, overview);
    return tables;
  }

  private Table terminalTable() {
    if (!report.layout().metrics().isEmpty()) {
      return new Matrix(report, report.layout().metrics()).table();
    }
    if (!report.hasSeeds()
        && report.layout().puzzlesDown().isEmpty()
        && report.cells().size() <= MOST_DETAILED_CELLS) {
      return cells(false);
    }
    List<Metric> metrics =
        report.optimizes()
            ? measured(List.of(Metric.OBJECTIVE, Metric.IMPROVEMENTS, Metric.FAILURES))
            : report.hasSeeds()
                ? measured(List.of(Metric.FAILURES, Metric.TIME))
                : measured(List.of(Metric.TIME, Metric.FAILURES)).subList(0, 1);
    return new Matrix(report, metrics).table();
  }

  /** After the summaries, one matrix of the chosen metrics, or one for each that has figures. */
  List<Table> matrices(List<Metric> fallback) {
    List<Table> tables = new ArrayList<>(new Summaries(report).overview());
    if (!report.layout().metrics().isEmpty()) {
      tables.add(new Matrix(report, report.layout().metrics()).table());
    } else if (report.optimizes()) {
      tables.add(new Matrix(report, measured(OF_AN_OBJECTIVE)).table());
    } else {
      measured(fallback).forEach(metric -> tables.add(new Matrix(report, List.of(metric)).table()));
    }
    return tables;
  }

  /** Those that have figures, or else the first, whose table shows why there are none. */
  List<Metric> measured(List<Metric> metrics) {
    List<Metric> measured = metrics.stream().filter(report::measures).toList();
    return measured.isEmpty() ? metrics.subList(0, 1) : measured;
  }

  Table cells(boolean full) {
    List<String> header =
        new ArrayList<>(
            List.of(
                report.experiment().hasFiles() ? "instance" : "n",
                "contender",
                report.optimizes() ? "status" : "solutions",
                "objective",
                "bound",
                "improvements",
                "failures",
                "conflicts",
                "time",
                "±",
                "ratio"));
    header.addAll(
        full ? List.of("nodes", "build", "search", "cold run", "samples", "peak MB") : List.of());
    List<List<Field>> rows = new ArrayList<>();
    for (Cell cell : report.cells()) {
      if (Marks.saysAllOf(cell, report)) {
        continue;
      }
      Optional<Samples> samples = Report.samples(cell);
      List<Field> row =
          new ArrayList<>(
              List.of(
                  label(report, cell.instance()),
                  Field.of(report.name(cell.contender())),
                  solutions(cell),
                  figure(cell, Metric.OBJECTIVE, ""),
                  figure(cell, Metric.BOUND, ""),
                  figure(cell, Metric.IMPROVEMENTS, ""),
                  counter(cell, SearchContext.FAILURES),
                  counter(cell, SearchContext.CONFLICTS),
                  samples.map(times -> time(cell, times.median())).orElse(Field.EMPTY),
                  samples
                      .filter(times -> times.count() > 1)
                      .map(
                          times -> Field.of(Math.round(100 * times.spread()) + "%", times.spread()))
                      .orElse(Field.EMPTY),
                  report
                      .ratioToFirst(cell)
                      .map(
                          ratio ->
                              Field.of(
                                  cell.contender() == 0 ? "1" : Figures.ratio(ratio),
                                  ratio.value()))
                      .orElse(Field.EMPTY)));
      if (full) {
        row.add(counter(cell, SearchContext.NODES));
        row.addAll(timingDetails(cell.answer().timing()));
      }
      rows.add(row);
    }
    return new Table(
            report.title(), header, 2, rows, (timeLegend() + objectiveLegend(report)).strip())
        .compact();
  }

  private String timeLegend() {
    if (report.cells().stream().allMatch(cell -> cell.answer().timing() == null)) {
      return "";
    }
    List<Samples.Ratio> ratios =
        report.cells().stream()
            .filter(cell -> cell.contender() > 0)
            .flatMap(cell -> report.ratioToFirst(cell).stream())
            .toList();
    String interval =
        ratios.stream().anyMatch(Samples.Ratio::hasInterval)
            ? ", with a 95% interval that covers the variation between rounds and forks."
            : ". One JVM each is too little for an interval: --forks 5 gives one.";
    return "Time is the median of model building plus search, ± half the interquartile range."
        + (ratios.isEmpty() ? "" : " Ratios are to " + report.name(0) + interval)
        + wholeProcessLegend(report);
  }

  private static List<Field> timingDetails(@Nullable Timing timing) {
    if (timing == null) {
      return Collections.nCopies(5, Field.EMPTY);
    }
    List<Field> fields = new ArrayList<>();
    for (double seconds :
        new double[] {
          new Samples(timing.buildS()).median(),
          new Samples(timing.searchS()).median(),
          timing.coldS()
        }) {
      fields.add(Field.of(Figures.seconds(seconds), seconds));
    }
    fields.add(Field.of(timing.buildS().size()));
    Long peak =
        timing.peakResidentBytes() != null ? timing.peakResidentBytes() : timing.peakHeapBytes();
    fields.add(peak == null ? Field.EMPTY : Field.of(peak >> 20));
    return fields;
  }

  static Field label(Report report, int instance) {
    Instance puzzle = report.results().instance(instance);
    return Field.of(puzzle.label(), puzzle.file().isEmpty() ? puzzle.n() : Double.NaN);
  }

  private Field solutions(Cell cell) {
    CellResult answer = cell.answer();
    if (answer.best() != null) {
      String end =
          !answer.complete()
              ? answer.status().toString()
              : answer.found() > 0 ? "proved" : "no board";
      return Field.of(report.verdict().isWrong(cell) ? "WRONG" : end);
    }
    if (!answer.complete()) {
      return Field.of(answer.status().toString());
    }
    return Field.of(
        (report.verdict().isWrong(cell) ? "WRONG: " : "") + Text.number(answer.found()),
        (double) answer.found());
  }

  private static Field counter(Cell cell, String name) {
    Long count = cell.answer().counters().get(name);
    boolean shown = cell.answer().complete() || cell.answer().best() != null;
    return count == null || !shown ? Field.EMPTY : Field.of(count);
  }

  static Field figure(Cell cell, Metric metric, String otherwise) {
    OptionalDouble value = metric.of(cell.answer());
    return value.isPresent()
        ? Field.of(metric.format(value.getAsDouble()), value.getAsDouble())
        : Field.of(otherwise);
  }

  private Field time(Cell cell, double seconds) {
    return Field.of(Figures.seconds(seconds) + wholeProcessMark(report, cell), seconds);
  }

  static String wholeProcessMark(Report report, Cell cell) {
    return report.results().contender(cell.contender()).isProgram() ? " †" : "";
  }

  static String wholeProcessLegend(Report report) {
    return report.experiment().contenders().stream().anyMatch(entrant -> entrant.isProgram())
        ? " † is whole-process time, start-up included."
        : "";
  }

  static String objectiveLegend(Report report) {
    return report.optimizes()
        ? " The objective is the value of the best board found, and no board beats a bound."
            + " Improvements are the boards found, each better than the last. The counters of a"
            + " run that was stopped show how far it got, and are not ranked."
        : "";
  }

  static String seedsLegend(Report report) {
    return report.hasSeeds()
        ? " A line of seeds gives their median and range. A run that a limit left without the"
            + " figure counts as the worst."
        : "";
  }
}
