package queenslab.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.report.Entry.State;
import queenslab.compare.report.chart.Chart;
import queenslab.compare.report.chart.Chart.Line;
import queenslab.compare.report.chart.Chart.Plot;
import queenslab.compare.report.chart.Chart.Point;
import queenslab.compare.report.chart.Chart.Remark;
import queenslab.compare.report.chart.Chart.Rule;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Instance;
import queenslab.compare.results.RunOptions;
import queenslab.core.internal.text.Text;

/**
 * A metric against n. For a set of files it is a cactus plot, in which each contender has the
 * puzzles in its own order, from its easiest to its hardest.
 */
final class MetricChart {
  private final Report report;
  private final Metric metric;
  private final boolean cactus;
  private final List<Entry> entries;
  private final Scale scale;

  MetricChart(Report report, Metric metric) {
    this.report = report;
    this.metric = metric;
    cactus = report.experiment().hasFiles();
    entries = report.rows().stream().flatMap(row -> report.entries(row, metric).stream()).toList();
    DoubleStream values =
        DoubleStream.concat(
            entries.stream().filter(this::isDrawn).mapToDouble(this::value), limits(report.rows()));
    scale =
        metric.isLogarithmic()
            ? Scale.logarithmic(metric.toString(), values, this::round)
            : Scale.even(
                metric
                    + (metric == Metric.MEMORY ? " in MB" : metric == Metric.SOLVED ? " in %" : ""),
                DoubleStream.concat(DoubleStream.of(0), values));
  }

  private Stream<Entry> of(List<ContenderRow> rows) {
    return entries.stream().filter(entry -> rows.contains(entry.line()));
  }

  private Stream<Entry> stopped(List<ContenderRow> rows) {
    return of(rows).filter(entry -> entry.state() == State.STOPPED);
  }

  private boolean isDrawn(Entry entry) {
    return entry.measured() && (entry.median() > 0 || !metric.isLogarithmic());
  }

  private double value(Entry entry) {
    return entry.median()
        / (metric == Metric.MEMORY ? 1 << 20 : metric == Metric.SOLVED ? 0.01 : 1);
  }

  private String round(double value) {
    return metric == Metric.TIME ? Figures.roundSeconds(value) : Figures.count(value);
  }

  /** The limits on this metric that these lines reached. */
  private DoubleStream limits(List<ContenderRow> rows) {
    return stopped(rows).mapToDouble(this::limit).filter(limit -> limit > 0).distinct();
  }

  private double limit(Entry stopped) {
    RunOptions options = report.options(stopped.line());
    return switch (stopped.text()) {
      case "timeout", "hung" -> metric == Metric.TIME ? options.timeLimitS() : 0;
      case "failure-limit" ->
          metric == Metric.FAILURES
              ? (double) Objects.requireNonNullElse(options.failureLimit(), 0L)
              : 0;
      default -> 0;
    };
  }

  private List<Rule> rules(List<ContenderRow> rows) {
    return limits(rows).mapToObj(at -> new Rule(scale.place(at), "limit " + round(at))).toList();
  }

  Chart chart() {
    Scale across =
        cactus
            ? Scale.even("puzzles, easiest first", DoubleStream.of(0, report.instances()))
            : Scale.even("n", report.experiment().instances().stream().mapToDouble(Instance::n));
    List<Panel> panels = Panel.of(report.rows());
    int lanes = panels.stream().mapToInt(panel -> unsolved(panel.rows()).size()).max().orElse(0);
    Scale up = scale.withBand(lanes);
    List<Plot> plots = new ArrayList<>();
    for (Panel panel : panels) {
      List<ContenderRow> rows = panel.rows();
      List<Line> lines =
          panel.draw(
              (row, style) -> line(row, style, () -> up.lane(unsolved(rows).indexOf(row), lanes)));
      plots.add(new Plot("", across.axis(), up.axis(), lines, rules(rows), remarks(rows)));
    }
    String name = metric.toString();
    String title = cactus ? "Cactus plot of " + name : metric.name().charAt(0) + name.substring(1);
    return new Chart(title, panels.size(), plots);
  }

  private List<ContenderRow> unsolved(List<ContenderRow> rows) {
    return stopped(rows).map(Entry::line).distinct().toList();
  }

  /** A line joins neighbouring figures, and breaks at a puzzle on which it has none. */
  private Line line(ContenderRow row, Chart.Style style, DoubleSupplier lane) {
    List<Entry> ordered =
        of(List.of(row))
            .filter(entry -> !Double.isNaN(order(entry)))
            .sorted(Comparator.comparingDouble(this::order))
            .toList();
    List<List<Point>> paths = new ArrayList<>(List.of(new ArrayList<>()));
    List<Point> marks = new ArrayList<>();
    for (int rank = 0; rank < ordered.size(); rank++) {
      Entry entry = ordered.get(rank);
      double x = cactus ? rank + 1 : order(entry);
      String tip = row.name() + " on " + report.phrase(entry.instance()) + ": " + describe(entry);
      if (isDrawn(entry)) {
        Point point = new Point(x, scale.place(value(entry)), false, tip);
        marks.add(point);
        paths.get(paths.size() - 1).add(point);
      } else {
        paths.add(new ArrayList<>());
      }
      if (entry.state() == State.STOPPED) {
        marks.add(new Point(x, lane.getAsDouble(), false, tip));
      }
    }
    paths.removeIf(path -> path.size() < 2);
    return new Line(row.name(), style, paths, marks);
  }

  /** Its n. In a cactus plot it is the work that it took, or NaN if that is unknown. */
  private double order(Entry entry) {
    if (!cactus) {
      return report.results().instance(entry.instance()).n();
    }
    return entry.state() == State.STOPPED
        ? Double.MAX_VALUE
        : isSettled(entry) ? 0 : entry.median();
  }

  /** An engine that searches leaves counters behind, or at least takes time. */
  private boolean isSettled(Entry entry) {
    return !report.results().instance(entry.instance()).emptyBoard()
        && Entry.keeps(report, entry.line(), metric)
        && entry.state() != State.ABSENT
        && report.cells(entry.instance(), entry.line()).stream()
            .map(Cell::answer)
            .allMatch(
                answer ->
                    answer.complete()
                        && answer.counters().isEmpty()
                        && Metric.TIME.of(answer).orElse((double) answer.found()) == 0);
  }

  private String describe(Entry entry) {
    if (isSettled(entry)) {
      return "settled by the givens, with no search";
    }
    return entry.measured() && !isDrawn(entry)
        ? "solved with 0 " + metric
        : (entry.state() == State.STOPPED ? "unsolved, " : "") + entry.text();
  }

  Chart.Pairs pairs() {
    Scale both = scale.withBand(unsolved(report.rows()).isEmpty() ? 0 : 1);
    Function<Entry, Chart.Entry> place =
        entry ->
            entry.state() == State.STOPPED
                ? new Chart.Entry(both.lane(0, 1), true, describe(entry))
                : new Chart.Entry(
                    isDrawn(entry) ? scale.place(value(entry)) : null, false, describe(entry));
    Predicate<Cell> hasBoard = cell -> report.solved(cell) && cell.answer().found() > 0;
    return new Chart.Pairs(
        both.axis(),
        report.puzzles().stream().map(report::phrase).toList(),
        report.puzzles().stream()
            .map(at -> report.onInstance(at).stream().anyMatch(hasBoard))
            .toList(),
        report.rows().stream()
            .map(List::of)
            .map(row -> new Chart.Side(row.get(0).name(), rules(row), of(row).map(place).toList()))
            .toList());
  }

  /** Contenders are named together only if they lack the very same points, for one reason. */
  private List<Remark> remarks(List<ContenderRow> rows) {
    Stream<ContenderRow> programs =
        rows.stream().filter(row -> report.timesWholeProcess(row.contenders().get(0)));
    List<String> slowed = metric == Metric.TIME ? ContenderRow.names(programs) : List.of();
    String stops = stopped(rows).map(Entry::text).distinct().collect(joining(", "));
    String band = "A mark in the shaded band is unsolved (" + stops + ").";
    List<Remark> remarks = new ArrayList<>();
    remarks.add(new Remark("Start-up is included in the time of ", slowed, "."));
    remarks.add(new Remark(band, ContenderRow.names(unsolved(rows).stream()), null));
    Map<String, List<String>> namesByGap = new LinkedHashMap<>();
    for (ContenderRow row : rows) {
      of(List.of(row))
          .filter(entry -> !isDrawn(entry) && entry.state() != State.STOPPED)
          .collect(
              groupingBy(this::describe, LinkedHashMap::new, mapping(Entry::instance, toList())))
          .forEach(
              (why, puzzles) ->
                  namesByGap
                      .computeIfAbsent(where(puzzles) + " (" + why + ")", gap -> new ArrayList<>())
                      .add(row.name()));
    }
    namesByGap.forEach((gap, names) -> remarks.add(new Remark("No point for ", names, gap + ".")));
    return remarks;
  }

  private String where(List<Integer> puzzles) {
    return puzzles.size() == report.instances()
        ? ""
        : " on " + Text.printable(ChecksPerformed.where(report.results(), puzzles));
  }
}
