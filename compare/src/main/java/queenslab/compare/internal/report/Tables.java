package queenslab.compare.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.report.Table.Field;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Timing;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.text.Text;

/** The tables of a report that show its cells. */
final class Tables {
  private static final int MOST_DETAILED_CELLS = 40;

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
    if (report.hasSeeds()) {
      return new Matrix(report, measured(List.of(Metric.FAILURES, Metric.TIME))).table();
    }
    return report.layout().puzzlesDown().isPresent() || report.cells().size() > MOST_DETAILED_CELLS
        ? new Matrix(report, measured(List.of(Metric.TIME, Metric.FAILURES)).subList(0, 1)).table()
        : cells(false);
  }

  /** After the summaries, one matrix of the chosen metrics, or one for each that has figures. */
  List<Table> matrices(List<Metric> fallback) {
    List<Table> tables = new ArrayList<>(new Summaries(report).overview());
    if (report.layout().metrics().isEmpty()) {
      measured(fallback).forEach(metric -> tables.add(new Matrix(report, List.of(metric)).table()));
    } else {
      tables.add(new Matrix(report, report.layout().metrics()).table());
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
                "solutions",
                "failures",
                "conflicts",
                "time",
                "±",
                "ratio"));
    header.addAll(
        full ? List.of("nodes", "build", "search", "cold run", "samples", "peak MB") : List.of());
    List<List<Field>> rows = new ArrayList<>();
    for (Cell cell : report.cells()) {
      Optional<Samples> samples = Report.samples(cell);
      List<Field> row =
          new ArrayList<>(
              List.of(
                  label(report, cell.instance()),
                  Field.of(report.name(cell.contender())),
                  solutions(cell),
                  counter(cell, Job.FAILURES),
                  counter(cell, Job.CONFLICTS),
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
        row.add(counter(cell, Job.NODES));
        row.addAll(timingDetails(cell.answer().timing()));
      }
      rows.add(row);
    }
    return new Table(report.title(), header, 2, rows, timeLegend()).compact();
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
    Answer answer = cell.answer();
    if (!answer.complete()) {
      return Field.of(answer.status().toString());
    }
    return Field.of(
        (report.verdict().isWrong(cell) ? "WRONG: " : "") + Text.number(answer.found()),
        (double) answer.found());
  }

  private static Field counter(Cell cell, String name) {
    Long count = cell.answer().counters().get(name);
    return count == null || !cell.answer().complete() ? Field.EMPTY : Field.of(count);
  }

  private Field time(Cell cell, double seconds) {
    return Field.of(Figures.seconds(seconds) + wholeProcessMark(report, cell), seconds);
  }

  static String wholeProcessMark(Report report, Cell cell) {
    return report.results().contender(cell.contender()).kind() == Entrant.Kind.COMMAND ? " †" : "";
  }

  static String wholeProcessLegend(Report report) {
    return report.experiment().contenders().stream()
            .anyMatch(entrant -> entrant.kind() == Entrant.Kind.COMMAND)
        ? " † is whole-process time, start-up included."
        : "";
  }

  static String seedsLegend(Report report) {
    return report.hasSeeds()
        ? " A line of seeds gives their median and range. A run that stopped at a limit counts as"
            + " the worst."
        : "";
  }
}
