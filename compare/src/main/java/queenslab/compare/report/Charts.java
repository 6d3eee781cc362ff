package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import queenslab.compare.report.chart.Chart;
import queenslab.compare.report.document.Document;
import queenslab.core.BadInputException;

/** Which charts a report has. */
record Charts(Report report) {
  /** Every chart that the chosen metrics, or else the usual ones, give. */
  Document.Charts forPage() {
    List<Chart> charts = new ArrayList<>();
    if (report.optimizes()) {
      charts.add(ProgressChart.of(report, report.puzzles()));
    }
    boolean files = report.experiment().hasFiles();
    List<MetricChart> others =
        metrics().stream()
            .filter(metric -> !metric.is(Metric.Trait.OF_OBJECTIVE))
            .filter(metric -> !report.optimizes() || report.instances() > 1)
            .limit(files && report.layout().metrics().isEmpty() ? 1 : Long.MAX_VALUE)
            .map(metric -> new MetricChart(report, metric))
            .toList();
    others.forEach(other -> charts.add(other.chart()));
    boolean pairs = files && !others.isEmpty() && report.rows().size() > 1;
    return new Document.Charts(charts, pairs ? others.get(0).pairs() : null);
  }

  /**
   * A chart for each chosen metric, or else the page's first. The best value is the last puzzle's.
   */
  List<Chart> forFile() {
    List<Metric> metrics =
        !report.layout().metrics().isEmpty()
            ? metrics()
            : report.optimizes() ? List.of(Metric.OBJECTIVE) : metrics().stream().limit(1).toList();
    if (metrics.isEmpty()) {
      throw new BadInputException(
          "there is no chart to draw, because times and memory from different hardware do not"
              + " compare. Choose a counter with --metric.");
    }
    return metrics.stream()
        .map(
            metric ->
                metric == Metric.OBJECTIVE
                    ? ProgressChart.of(report, List.of(report.instances() - 1))
                    : new MetricChart(report, metric).chart())
        .toList();
  }

  private List<Metric> metrics() {
    List<Metric> chosen = report.layout().metrics();
    return (chosen.isEmpty() ? report.headlineMetrics() : chosen)
        .stream()
            .filter(metric -> !metric.is(Metric.Trait.TIMED) || report.sameHardware(report.cells()))
            .toList();
  }
}
