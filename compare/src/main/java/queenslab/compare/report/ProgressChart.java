package queenslab.compare.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.report.chart.Chart;
import queenslab.compare.report.chart.Chart.Kind;
import queenslab.compare.report.chart.Chart.Line;
import queenslab.compare.report.chart.Chart.Plot;
import queenslab.compare.report.chart.Chart.Point;
import queenslab.compare.report.chart.Chart.Rule;
import queenslab.compare.results.Best;
import queenslab.compare.results.Cell;
import queenslab.core.internal.text.Text;

/** The best value so far against time, on one puzzle. Each seed has a staircase of its own. */
record ProgressChart(Report report, int instance) {
  /** A logarithmic scale has no 0. */
  private static final double EARLIEST_SECONDS = 1e-6;

  static Chart of(Report report, IntStream instances) {
    return new Chart(
        "Best value",
        Facet.of(report.rows()).size(),
        instances.boxed().flatMap(at -> new ProgressChart(report, at).plots().stream()).toList());
  }

  private List<Plot> plots() {
    List<Best> runs = report.rows().stream().flatMap(this::runs).map(ProgressChart::best).toList();
    List<Best.Step> steps = runs.stream().flatMap(run -> run.improvements().stream()).toList();
    DoubleStream times =
        DoubleStream.concat(
            steps.stream().mapToDouble(Best.Step::seconds),
            runs.stream().mapToDouble(Best::seconds));
    Scale across =
        Scale.logarithmic(
            "time in the first, cold run",
            times.map(time -> Math.max(time, EARLIEST_SECONDS)),
            Figures::roundSeconds);
    double[] values = steps.stream().mapToDouble(step -> (double) step.value()).toArray();
    BestValues best = new BestValues(report);
    OptionalDouble bound = best.bound(instance);
    double[] near = bound.stream().filter(at -> isNear(at, values)).toArray();
    // The margin keeps the best lines off the frame.
    Scale up =
        Scale.even(
            requireNonNull(report.experiment().objective()).measure().toString(),
            DoubleStream.concat(DoubleStream.of(values), DoubleStream.of(near))
                .flatMap(value -> DoubleStream.of(value - 1, value + 1)));
    List<Rule> rules =
        DoubleStream.of(near).mapToObj(at -> new Rule(at, best.boundLabel(instance))).toList();
    String aboutBound =
        bound.isEmpty()
            ? "No contender gave a bound."
            : rules.isEmpty() ? "Off the scale: " + best.boundLabel(instance) + "." : "";
    List<Facet> facets = Facet.of(report.rows());
    String puzzle = Text.printable(report.results().instance(instance).phrase());
    List<Plot> plots = new ArrayList<>();
    for (Facet facet : facets) {
      List<Line> lines =
          facet.draw(
              facets,
              row -> runs(row).map(cell -> staircase(cell, across)).toList(),
              row -> runs(row).flatMap(cell -> marks(cell, across).stream()).toList());
      plots.add(
          new Plot(
              facet.title(),
              puzzle,
              across.axis(),
              up.axis(),
              lines,
              rules,
              note(facet, aboutBound)));
    }
    return plots;
  }

  /** Whether the lines keep at least half of the plot's height if the bound is drawn too. */
  private static boolean isNear(double bound, double[] values) {
    DoubleSummaryStatistics range = DoubleStream.of(values).summaryStatistics();
    double height = range.getMax() - range.getMin();
    return height <= 0 || (range.getMin() - height <= bound && bound <= range.getMax() + height);
  }

  private Stream<Cell> runs(ContenderRow row) {
    return report.cells(instance, row).stream()
        .filter(cell -> report.value(cell, Metric.OBJECTIVE).isPresent());
  }

  private static Best best(Cell cell) {
    return requireNonNull(cell.answer().best());
  }

  private List<Point> marks(Cell cell, Scale across) {
    List<Point> marks = new ArrayList<>();
    for (Best.Step step : best(cell).improvements()) {
      marks.add(point(cell, across, step.seconds(), step.value(), Kind.FIGURE));
    }
    if (report.solved(cell)) {
      marks.add(end(cell, across));
    }
    return marks;
  }

  private List<Point> staircase(Cell cell, Scale across) {
    List<Point> corners = new ArrayList<>();
    for (Point next :
        Stream.concat(marks(cell, across).stream(), Stream.of(end(cell, across))).toList()) {
      double level = corners.isEmpty() ? next.y() : corners.get(corners.size() - 1).y();
      corners.add(new Point(next.x(), level, Kind.FIGURE, ""));
      corners.add(new Point(next.x(), next.y(), Kind.FIGURE, ""));
    }
    return corners;
  }

  private Point end(Cell cell, Scale across) {
    return point(cell, across, best(cell).seconds(), best(cell).value().orElseThrow(), Kind.PROOF);
  }

  private Point point(Cell cell, Scale across, double seconds, long value, Kind kind) {
    String tip =
        "%s: %s%s after %s"
            .formatted(
                report.name(cell.contender()),
                Text.number(value),
                kind == Kind.PROOF ? " proved" : "",
                Figures.seconds(seconds));
    return new Point(across.place(Math.max(seconds, EARLIEST_SECONDS)), (double) value, kind, tip);
  }

  private String note(Facet facet, String aboutBound) {
    List<Cell> runs = facet.lines().stream().flatMap(this::runs).toList();
    List<String> boardless =
        facet.lines().stream()
            .filter(row -> runs(row).findAny().isEmpty())
            .map(row -> row.name() + " (" + whyNoLine(row) + ")")
            .toList();
    return Stream.of(
            runs.stream().anyMatch(report::solved)
                ? "A large ring marks where a search proved its board the best."
                : "",
            runs.stream().anyMatch(report::stopped) ? "A line that just ends was stopped." : "",
            aboutBound,
            boardless.isEmpty() ? "" : "No line for " + Text.list(boardless, "or") + ".")
        .filter(sentence -> !sentence.isEmpty())
        .collect(joining(" "));
  }

  private String whyNoLine(ContenderRow row) {
    return report.whyAbsent(instance, row).orElse("found no board");
  }
}
