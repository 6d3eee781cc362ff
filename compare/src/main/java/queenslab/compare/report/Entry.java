package queenslab.compare.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import queenslab.compare.report.Metric.Trait;
import queenslab.compare.results.Cell;

/**
 * What one line has to show for one metric on one puzzle. Tables, rankings, charts and the
 * transposed CSV all read this, so it is the one place where a line's seeds are summed up.
 *
 * @param range its figures, which a run that was stopped may have too
 * @param text the figures in words, or else the reason why it has none to compare
 */
record Entry(int instance, ContenderRow line, State state, SeedRange range, String text) {
  static final String WRONG = "WRONG";
  static final String ELSEWHERE = "in another shard";

  /** Only the first can be ranked. */
  enum State {
    MEASURED,
    /** It reached a limit, or gave up. */
    STOPPED,
    /** It has no such figure. */
    UNMEASURED,
    /** It is wrong, or did not run to an end. */
    ABSENT
  }

  static Entry of(Report report, int instance, ContenderRow line, Metric metric) {
    List<Cell> cells = report.cells(instance, line);
    Optional<String> absence = absence(report, cells, line);
    if (absence.isPresent()) {
      return new Entry(instance, line, State.ABSENT, SeedRange.NONE, absence.get());
    }
    boolean mean = metric.is(Trait.MEAN);
    List<Cell> stopped = cells.stream().filter(cell -> !mean && report.stopped(cell)).toList();
    SeedRange range = mean ? mean(cells, metric) : range(report, cells, metric);
    // The work of a search that was cut short is no total.
    boolean partial =
        !metric.is(Trait.OF_OBJECTIVE)
            && !metric.is(Trait.OF_MODEL)
            && stopped.stream().anyMatch(cell -> report.value(cell, metric).isPresent());
    if (range.hasMedian() && !partial) {
      return new Entry(instance, line, State.MEASURED, range, range.format(metric::format));
    }
    return !stopped.isEmpty() && keeps(report, line, metric)
        ? new Entry(instance, line, State.STOPPED, range, "" + stopped.get(0).answer().status())
        : new Entry(instance, line, State.UNMEASURED, range, "no figure for " + metric);
  }

  private static SeedRange mean(List<Cell> cells, Metric metric) {
    DoubleStream figures =
        cells.stream().flatMapToDouble(cell -> metric.of(cell.answer()).stream());
    return SeedRange.of(DoubleStream.of(figures.average().orElse(Double.NaN)));
  }

  /** The gravest reason why some run neither gave a right answer nor was stopped. */
  private static Optional<String> absence(Report report, List<Cell> cells, ContenderRow line) {
    if (cells.size() < line.contenders().size()) {
      return Optional.of(ELSEWHERE);
    }
    return cells.stream()
        .filter(cell -> !report.solved(cell) && !report.stopped(cell))
        .map(
            cell ->
                report.verdict().isWrong(cell) && !cell.answer().status().crashed()
                    ? WRONG
                    : cell.answer().status().toString())
        .max(Comparator.comparing(WRONG::equals));
  }

  /** Nothing unless each seed either has the figure or ran until it had to stop. */
  private static SeedRange range(Report report, List<Cell> cells, Metric metric) {
    double worst = report.sense(metric) * Double.POSITIVE_INFINITY;
    ToDoubleFunction<Cell> figure =
        cell -> report.value(cell, metric).orElse(report.stopped(cell) ? worst : Double.NaN);
    return metric.is(Trait.TIMED) && !report.sameHardware(cells)
        ? SeedRange.NONE
        : SeedRange.of(cells.stream().mapToDouble(figure));
  }

  /** A contender that never has the figure did not lose it to a limit. */
  static boolean keeps(Report report, ContenderRow line, Metric metric) {
    return metric.is(Trait.TIMED)
        || metric == Metric.OBJECTIVE
        || line.contenders().stream()
            .flatMap(contender -> report.ofContender(contender).stream())
            .map(Cell::answer)
            .anyMatch(
                answer ->
                    answer.counters().containsKey(metric.toString())
                        || metric.of(answer).isPresent());
  }

  boolean measured() {
    return state == State.MEASURED;
  }

  double median() {
    return range.median();
  }
}
