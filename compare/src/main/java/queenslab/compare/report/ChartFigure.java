package queenslab.compare.report;

import java.util.List;
import java.util.Optional;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;

/**
 * How a contender did on a puzzle, as the chart of a metric shows it.
 *
 * @param text the value in words, or the reason why there is none
 */
record ChartFigure(int instance, State state, double value, String text) {
  private static final double MEGABYTE = 1 << 20;

  /** Only the first two have a point. */
  enum State {
    DRAWN,
    UNSOLVED,
    NOTHING_TO_DO,
    ABSENT
  }

  boolean hasPoint() {
    return state == State.DRAWN || state == State.UNSOLVED;
  }

  static ChartFigure of(Report report, Metric metric, ContenderRow row, int instance) {
    List<Cell> cells = report.cells(instance, row);
    Optional<String> absent = report.whyAbsent(instance, row);
    if (absent.isPresent()) {
      return new ChartFigure(instance, State.ABSENT, 0, absent.get());
    }
    Optional<SeedRange> range = report.comparable(instance, row, metric);
    Optional<Cell> stopped = cells.stream().filter(report::stopped).findFirst();
    if (range.isPresent() && (!metric.isLogarithmic() || range.get().median() > 0)) {
      double value = range.get().median() / (metric == Metric.MEMORY ? MEGABYTE : 1);
      return new ChartFigure(instance, State.DRAWN, value, range.get().format(metric::format));
    } else if (range.isEmpty() && stopped.isPresent() && measures(report, metric, row)) {
      return new ChartFigure(
          instance, State.UNSOLVED, 0, stopped.get().answer().status().toString());
    } else if (cells.stream().allMatch(cell -> settled(report, cell))) {
      return new ChartFigure(
          instance, State.NOTHING_TO_DO, 0, "settled by the givens, with no search");
    }
    return range.isPresent()
        ? new ChartFigure(instance, State.NOTHING_TO_DO, 0, "solved with 0 " + metric)
        : new ChartFigure(instance, State.ABSENT, 0, "no figure for " + metric);
  }

  /** A contender that does not count the metric has no place in its chart, even as unsolved. */
  private static boolean measures(Report report, Metric metric, ContenderRow row) {
    return metric.isTimed()
        || !metric.isCost()
        || row.contenders().stream()
            .flatMap(contender -> report.ofContender(contender).stream())
            .anyMatch(cell -> cell.answer().counters().containsKey(metric.toString()));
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
}
