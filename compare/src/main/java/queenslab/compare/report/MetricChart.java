package queenslab.compare.report;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.report.ChartFigure.State;
import queenslab.compare.report.chart.Chart;
import queenslab.compare.report.chart.Chart.Entry;
import queenslab.compare.report.chart.Chart.Kind;
import queenslab.compare.report.chart.Chart.Line;
import queenslab.compare.report.chart.Chart.Plot;
import queenslab.compare.report.chart.Chart.Point;
import queenslab.compare.report.chart.Chart.Rule;
import queenslab.compare.results.Instance;
import queenslab.compare.results.RunOptions;
import queenslab.core.internal.text.Text;

/**
 * A metric against n. For a set of files it is a cactus plot, in which each contender has the
 * puzzles in its own order, from its easiest to its hardest.
 */
final class MetricChart {

  private static final int MOST_GROUPS_NAMED = 4;

  private final Report report;
  private final Metric metric;
  private final List<Facet> facets;

  private final Map<ContenderRow, List<ChartFigure>> figures = new HashMap<>();
  private final Scale scale;

  MetricChart(Report report, Metric metric) {
    this.report = report;
    this.metric = metric;
    facets = Facet.of(report.rows());

    for (ContenderRow row : report.rows()) {
      figures.put(
          row,
          IntStream.range(0, report.instances())
              .mapToObj(at -> ChartFigure.of(report, metric, row, at))
              .toList());
    }
    DoubleStream values =
        DoubleStream.concat(
            figures.values().stream()
                .flatMap(List::stream)
                .filter(figure -> figure.state() == State.DRAWN)
                .mapToDouble(ChartFigure::value),
            report.rows().stream().flatMapToDouble(row -> limit(row).stream()));
    scale =
        metric.isLogarithmic()
            ? Scale.logarithmic(
                metric.toString(),
                values,
                metric == Metric.TIME ? Figures::roundSeconds : Figures::count)
            : Scale.even(
                metric + (metric == Metric.MEMORY ? " in MB" : ""),
                DoubleStream.concat(DoubleStream.of(0), values));
  }

  private List<ChartFigure> of(ContenderRow row) {
    return requireNonNull(figures.get(row));
  }

  private Stream<String> stops(ContenderRow row) {
    return of(row).stream()
        .filter(figure -> figure.state() == State.UNSOLVED)
        .map(ChartFigure::text);
  }

  /** The contender's limit on this metric, if it reached it. */
  private OptionalDouble limit(ContenderRow row) {
    RunOptions options = report.options(row);
    if (metric == Metric.TIME && stops(row).anyMatch(List.of("timeout", "hung")::contains)) {
      return OptionalDouble.of(options.timeLimitS());
    }
    Long failures = options.failureLimit();
    return metric == Metric.FAILURES
            && failures != null
            && failures > 0
            && stops(row).anyMatch("failure-limit"::equals)
        ? OptionalDouble.of(failures.doubleValue())
        : OptionalDouble.empty();
  }

  private List<Rule> rules(List<ContenderRow> rows) {
    return rows.stream()
        .flatMapToDouble(row -> limit(row).stream())
        .distinct()
        .mapToObj(
            limit ->
                new Rule(
                    scale.place(limit),
                    "limit "
                        + (metric == Metric.TIME
                            ? Figures.roundSeconds(limit)
                            : Figures.count(limit))))
        .toList();
  }

  Chart chart() {
    boolean files = report.experiment().hasFiles();
    Scale across =
        files
            ? Scale.even("puzzles, easiest first", DoubleStream.of(0, report.instances()))
            : Scale.even("n", report.experiment().instances().stream().mapToDouble(Instance::n));
    int lanes = facets.stream().mapToInt(facet -> unsolved(facet.lines()).size()).max().orElse(0);
    Scale up = scale.withBand(lanes);
    List<Plot> plots = new ArrayList<>();
    for (Facet facet : facets) {
      Function<ContenderRow, List<Point>> marks =
          row -> marks(row, () -> up.lane(unsolved(facet.lines()).indexOf(row), lanes));
      List<Line> lines = facet.draw(facets, row -> paths(marks.apply(row)), marks);
      plots.add(
          new Plot(
              facet.title(),
              "",
              across.axis(),
              up.axis(),
              lines,
              rules(facet.lines()),
              note(facet.lines())));
    }
    String name = metric.toString();
    return new Chart(
        files
            ? "Cactus plot of " + name
            : name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1),
        facets.size(),
        plots);
  }

  private List<ContenderRow> unsolved(List<ContenderRow> rows) {
    return rows.stream().filter(row -> stops(row).findAny().isPresent()).toList();
  }

  /** In a cactus plot, a puzzle that took no work counts as the easiest, though it has no point. */
  private List<Point> marks(ContenderRow row, DoubleSupplier lane) {
    boolean files = report.experiment().hasFiles();
    List<ChartFigure> ordered =
        of(row).stream()
            .filter(figure -> figure.state() != State.ABSENT)
            .sorted(
                Comparator.comparingDouble(
                    figure ->
                        !files
                            ? puzzle(figure).n()
                            : figure.state() == State.UNSOLVED ? Double.MAX_VALUE : figure.value()))
            .toList();
    List<Point> marks = new ArrayList<>();
    for (int rank = 0; rank < ordered.size(); rank++) {
      ChartFigure figure = ordered.get(rank);
      double x = files ? rank + 1 : puzzle(figure).n();
      String tip = row.name() + " on " + phrase(figure) + ": " + describe(figure);
      if (figure.state() == State.UNSOLVED) {
        marks.add(new Point(x, lane.getAsDouble(), Kind.UNSOLVED, tip));
      } else if (figure.hasPoint()) {
        marks.add(new Point(x, scale.place(figure.value()), Kind.FIGURE, tip));
      }
    }
    return marks;
  }

  /** A line breaks at an unsolved run. */
  private static List<List<Point>> paths(List<Point> marks) {
    List<List<Point>> paths = new ArrayList<>(List.of(new ArrayList<>()));
    for (Point mark : marks) {
      if (mark.kind() == Kind.UNSOLVED) {
        paths.add(new ArrayList<>());
      } else {
        paths.get(paths.size() - 1).add(mark);
      }
    }
    return paths.stream().filter(path -> path.size() > 1).toList();
  }

  Chart.Pairs pairs() {
    Scale both = scale.withBand(unsolved(report.rows()).isEmpty() ? 0 : 1);
    Function<ChartFigure, Entry> entry =
        figure ->
            figure.state() == State.UNSOLVED
                ? new Entry(both.lane(0, 1), true, describe(figure))
                : new Entry(
                    figure.hasPoint() ? scale.place(figure.value()) : null, false, figure.text());
    return new Chart.Pairs(
        both.axis(),
        report.experiment().instances().stream()
            .map(puzzle -> Text.printable(puzzle.phrase()))
            .toList(),
        IntStream.range(0, report.instances())
            .mapToObj(
                at ->
                    report.onInstance(at).stream()
                        .anyMatch(cell -> report.solved(cell) && cell.answer().found() > 0))
            .toList(),
        report.rows().stream()
            .map(
                row ->
                    new Chart.Side(
                        row.name(), rules(List.of(row)), of(row).stream().map(entry).toList()))
            .toList());
  }

  private String note(List<ContenderRow> rows) {
    List<String> stops = rows.stream().flatMap(this::stops).distinct().toList();
    List<String> missing =
        rows.stream()
            .flatMap(row -> of(row).stream())
            .filter(figure -> !figure.hasPoint())
            .map(ChartFigure::text)
            .distinct()
            .map(why -> missing(rows, why))
            .toList();
    List<String> programs =
        rows.stream()
            .filter(
                row ->
                    metric == Metric.TIME
                        && of(row).stream().anyMatch(ChartFigure::hasPoint)
                        && report.results().contender(row.contenders().get(0)).isProgram())
            .map(ContenderRow::name)
            .toList();
    return ((programs.isEmpty()
                ? ""
                : "The time of "
                    + some(programs, "contender")
                    + " is that of the whole process, start-up included. ")
            + (stops.isEmpty()
                ? ""
                : "A mark in the shaded band is unsolved (" + String.join(", ", stops) + "). ")
            + (missing.isEmpty() ? "" : "No point for " + String.join("; ", missing) + "."))
        .strip();
  }

  /** Contenders are named together only if they lack the very same points. */
  private String missing(List<ContenderRow> rows, String why) {
    Map<List<String>, List<String>> groups = new LinkedHashMap<>();
    int points = 0;
    for (ContenderRow row : rows) {
      List<String> puzzles =
          of(row).stream()
              .filter(figure -> !figure.hasPoint() && figure.text().equals(why))
              .map(this::phrase)
              .toList();
      groups.computeIfAbsent(puzzles, key -> new ArrayList<>()).add(row.name());
      points += puzzles.size();
    }
    groups.remove(List.<String>of());
    List<String> parts = new ArrayList<>();
    groups.forEach(
        (puzzles, names) ->
            parts.add(
                (names.size() == rows.size() && rows.size() > 1
                        ? "any contender"
                        : some(names, "contender"))
                    + (puzzles.size() == report.instances()
                        ? ""
                        : " on " + some(puzzles, "puzzle"))));
    return (groups.size() > MOST_GROUPS_NAMED
            ? Text.count(points, "run")
            : String.join(", or for ", parts))
        + " ("
        + why
        + ")";
  }

  private static String some(List<String> names, String noun) {
    return names.size() > MOST_GROUPS_NAMED
        ? Text.count(names.size(), noun)
        : Text.list(names, "and");
  }

  private Instance puzzle(ChartFigure figure) {
    return report.results().instance(figure.instance());
  }

  private String phrase(ChartFigure figure) {
    return Text.printable(puzzle(figure).phrase());
  }

  private static String describe(ChartFigure figure) {
    return (figure.state() == State.UNSOLVED ? "unsolved, " : "") + figure.text();
  }
}
