package queenslab.compare.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.report.Table.Field;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Status;
import queenslab.compare.internal.results.Timing;
import queenslab.core.internal.engine.Job;
import queenslab.core.internal.text.Text;

/** The tables of a report that show its cells. */
final class Tables {
  private static final int MOST_DETAILED_CELLS = 40;
  private static final int MOST_SIZES_ACROSS = 12;
  private static final String DASH = "–";

  private final Report report;

  Tables(Report report) {
    this.report = report;
  }

  /** What a terminal shows: a row for each cell while that is short, and otherwise a matrix. */
  List<Table> brief() {
    boolean matrix = report.metric().isPresent() || report.cells().size() > MOST_DETAILED_CELLS;
    List<Table> tables =
        new ArrayList<>(
            List.of(matrix ? matrix(report.metric().orElse(Metric.TIME)) : cells(false)));
    tables.addAll(new Summaries(report).overview());
    return tables;
  }

  /** The chosen metric's matrix, or each that has figures, after the summaries. */
  List<Table> matrices(List<Metric> fallback) {
    List<Table> tables = new ArrayList<>(new Summaries(report).overview());
    for (Metric metric : report.metric().map(List::of).orElse(fallback)) {
      if (metric == Metric.TIME
          || report.metric().isPresent()
          || report.cells().stream().anyMatch(cell -> metric.of(cell.answer()).isPresent())) {
        tables.add(matrix(metric));
      }
    }
    return tables;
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
                  label(cell.instance()),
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
    String legend =
        "Time is the median of model building plus search, ± half the interquartile range. Ratios"
            + " are to "
            + report.name(0)
            + ", with a 95% interval."
            + wholeProcessLegend();
    return new Table(report.title(), header, 2, rows, legend).compact();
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

  private Field label(int instance) {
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
    boolean wholeProcess =
        report.results().contender(cell.contender()).kind() == Entrant.Kind.COMMAND;
    return Field.of(Figures.seconds(seconds) + (wholeProcess ? " †" : ""), seconds);
  }

  private String wholeProcessLegend() {
    return report.experiment().contenders().stream()
            .anyMatch(entrant -> entrant.kind() == Entrant.Kind.COMMAND)
        ? " † is whole-process time, start-up included."
        : "";
  }

  /** Contenders down and sizes across. Files, or many sizes, go down instead. */
  Table matrix(Metric metric) {
    boolean instancesDown =
        report.experiment().hasFiles()
            || (report.instances() > MOST_SIZES_ACROSS && report.instances() > report.contenders());
    List<List<Field>> lines = new ArrayList<>();
    lines.add(
        Stream.concat(
                Stream.of(Field.of("solutions")),
                IntStream.range(0, report.instances()).mapToObj(this::agreedCount))
            .toList());
    List<OptionalDouble> best =
        IntStream.range(0, report.instances())
            .mapToObj(instance -> report.best(instance, metric))
            .toList();
    for (int contender = 0; contender < report.contenders(); contender++) {
      List<Field> line = new ArrayList<>(List.of(Field.of(report.name(contender))));
      for (int instance = 0; instance < report.instances(); instance++) {
        line.add(
            report
                .cell(instance, contender)
                .map(cell -> entry(cell, metric, best.get(cell.instance())))
                .orElse(Field.EMPTY));
      }
      lines.add(line);
    }
    String title = report.title() + ": " + (metric == Metric.TIME ? "median time" : metric);
    String legend =
        "The best on each puzzle is marked. "
            + DASH
            + " reached a limit; n/a is unsupported"
            + (metric == Metric.TIME
                ? "." + wholeProcessLegend()
                : ", or does not count " + metric + ".");
    if (!instancesDown) {
      List<String> header =
          Stream.concat(
                  Stream.of("contender"),
                  report.experiment().instances().stream().map(Instance::phrase))
              .toList();
      return new Table(title, header, 1, lines, legend);
    }
    List<String> header =
        Stream.concat(
                Stream.of(report.experiment().hasFiles() ? "instance" : "n"),
                lines.stream().map(line -> line.get(0).text()))
            .toList();
    List<List<Field>> rows =
        IntStream.range(0, report.instances())
            .mapToObj(
                instance ->
                    Stream.concat(
                            Stream.of(label(instance)),
                            lines.stream().map(line -> line.get(instance + 1)))
                        .toList())
            .toList();
    return new Table(title, header, 1, rows, legend);
  }

  private Field agreedCount(int instance) {
    return report.onInstance(instance).stream()
        .filter(report::solved)
        .findFirst()
        .map(cell -> Field.of(cell.answer().found()))
        .orElse(Field.of("?"));
  }

  private Field entry(Cell cell, Metric metric, OptionalDouble best) {
    Status status = cell.answer().status();
    OptionalDouble value = report.value(cell, metric);
    if (value.isPresent()) {
      String text =
          metric == Metric.TIME
              ? time(cell, value.getAsDouble()).text()
              : metric.format(value.getAsDouble());
      return new Field(text, value.getAsDouble(), value.equals(best));
    }
    if (report.verdict().isWrong(cell) && !status.crashed()) {
      return Field.of("WRONG");
    }
    return Field.of(
        status.reachedLimit()
            ? DASH
            : status == Status.UNSUPPORTED || status == Status.COMPLETE
                ? "n/a"
                : status.toString());
  }
}
