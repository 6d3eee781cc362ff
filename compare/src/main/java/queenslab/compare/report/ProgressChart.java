package queenslab.compare.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import queenslab.compare.report.chart.Chart;
import queenslab.compare.report.chart.Chart.Line;
import queenslab.compare.report.chart.Chart.Plot;
import queenslab.compare.report.chart.Chart.Point;
import queenslab.compare.report.chart.Chart.Remark;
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
    Optional<Bound> drawn = bound.filter(at -> isNear(at.value(), values));
    List<Rule> rules = drawn.stream().map(at -> new Rule(at.value(), at.label())).toList();
    // The margin keeps the best lines off the frame.
    Scale up =
        Scale.even(
            requireNonNull(report.experiment().objective()).measure().toString(),
            DoubleStream.concat(DoubleStream.of(values), rules.stream().mapToDouble(Rule::y))
                .flatMap(value -> DoubleStream.of(value - 1, value + 1)));
    String aboutBound =
        bound.map(at -> "Off the scale: " + at.label() + ".").orElse("No contender gave a bound.");
    String puzzle = report.phrase(instance);
    List<Plot> plots = new ArrayList<>();
    for (Panel panel : Panel.of(report.rows())) {
      List<Line> lines = panel.draw((row, style) -> line(row, style, across));
      List<Remark> remarks = remarks(panel);
      remarks.add(new Remark(aboutBound, names(panel, run -> rules.isEmpty()), null));
      plots.add(new Plot(puzzle, across.axis(), up.axis(), lines, rules, remarks));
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

  private Line line(ContenderRow row, Chart.Style style, Scale across) {
    List<List<Point>> staircases = new ArrayList<>();
    List<Point> marks = new ArrayList<>();
    for (Cell cell : runs(row).toList()) {
      List<Point> points = new ArrayList<>();
      best(cell).improvements().forEach(step -> points.add(point(cell, across, step, false)));
      points.add(point(cell, across, end(best(cell)), true));
      marks.addAll(points.subList(0, points.size() - (report.solved(cell) ? 0 : 1)));
      staircases.add(staircase(points));
    }
    return new Line(row.name(), style, staircases, marks);
  }

  /** In results that an older release saved, the boards' clock started before the run's. */
  private static Best.Step end(Best run) {
    Best.Step last = run.improvements().get(run.improvements().size() - 1);
    return new Best.Step(Math.max(run.seconds(), last.seconds()), last.value());
  }

  private static List<Point> staircase(List<Point> points) {
    List<Point> corners = new ArrayList<>();
    for (Point next : points) {
      double level = corners.isEmpty() ? next.y() : corners.get(corners.size() - 1).y();
      corners.add(new Point(next.x(), level));
      corners.add(new Point(next.x(), next.y()));
    }
    return corners;
  }

  private Point point(Cell cell, Scale across, Best.Step step, boolean proof) {
    String value = Text.number(step.value()) + (proof ? " proved" : "");
    String tip =
        report.name(cell.contender()) + ": " + value + " after " + Figures.seconds(step.seconds());
    double x = across.place(Math.max(step.seconds(), EARLIEST_SECONDS));
    return new Point(x, (double) step.value(), proof, tip);
  }

  private List<Remark> remarks(Panel panel) {
    List<Remark> remarks = new ArrayList<>();
    remarks.add(new Remark("A large ring marks a proof.", names(panel, report::solved), null));
    remarks.add(
        new Remark("A line that just ends was stopped.", names(panel, report::stopped), null));
    for (ContenderRow row : panel.rows()) {
      Entry entry = Entry.of(report, instance, row, Metric.OBJECTIVE);
      String why = entry.state() == Entry.State.ABSENT ? entry.text() : "found no board";
      if (runs(row).findAny().isEmpty()) {
        remarks.add(new Remark("No line for ", List.of(row.name()), " (" + why + ")."));
      }
    }
    return remarks;
  }

  private List<String> names(Panel panel, Predicate<Cell> run) {
    return ContenderRow.names(panel.rows().stream().filter(row -> runs(row).anyMatch(run)));
  }
}
