package queenslab.compare.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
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

  static Chart of(Report report, List<Integer> instances) {
    return new Chart(
        "Best value",
        Panel.of(report.rows()).size(),
        instances.stream().flatMap(at -> new ProgressChart(report, at).plots().stream()).toList());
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
    Optional<Bound> bound = Bound.of(report, instance);
    List<Rule> rules =
        bound
            .filter(at -> isNear(at.value(), values))
            .map(at -> new Rule(at.value(), at.label()))
            .stream()
            .toList();
    // The margin keeps the best lines off the frame.
    Scale up =
        Scale.even(
            requireNonNull(report.experiment().objective()).measure().toString(),
            DoubleStream.concat(DoubleStream.of(values), rules.stream().mapToDouble(Rule::y))
                .flatMap(value -> DoubleStream.of(value - 1, value + 1)));
    String aboutBound =
        bound
            .map(at -> rules.isEmpty() ? "Off the scale: " + at.label() + "." : "")
            .orElse("No contender gave a bound.");
    String puzzle = report.phrase(instance);
    List<Plot> plots = new ArrayList<>();
    for (Panel panel : Panel.of(report.rows())) {
      List<Line> lines = panel.draw(row -> course(row, across));
      String note = note(panel, aboutBound);
      plots.add(new Plot(puzzle, across.axis(), up.axis(), lines, rules, note));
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

  private Panel.Course course(ContenderRow row, Scale across) {
    List<List<Point>> staircases = new ArrayList<>();
    List<Point> marks = new ArrayList<>();
    for (Cell cell : runs(row).toList()) {
      Best best = best(cell);
      List<Point> points = new ArrayList<>();
      best.improvements()
          .forEach(
              step -> points.add(point(cell, across, step.seconds(), step.value(), Kind.FIGURE)));
      points.add(point(cell, across, best.seconds(), best.value().orElseThrow(), Kind.PROOF));
      marks.addAll(points.subList(0, points.size() - (report.solved(cell) ? 0 : 1)));
      staircases.add(staircase(points));
    }
    return new Panel.Course(staircases, marks);
  }

  private static List<Point> staircase(List<Point> points) {
    List<Point> corners = new ArrayList<>();
    for (Point next : points) {
      double level = corners.isEmpty() ? next.y() : corners.get(corners.size() - 1).y();
      corners.add(new Point(next.x(), level, Kind.FIGURE, ""));
      corners.add(new Point(next.x(), next.y(), Kind.FIGURE, ""));
    }
    return corners;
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

  private String note(Panel panel, String aboutBound) {
    List<Cell> runs = panel.rows().stream().flatMap(this::runs).toList();
    List<String> boardless =
        panel.rows().stream()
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
    Entry entry = Entry.of(report, instance, row, Metric.OBJECTIVE);
    return entry.state() == Entry.State.ABSENT ? entry.text() : "found no board";
  }
}
