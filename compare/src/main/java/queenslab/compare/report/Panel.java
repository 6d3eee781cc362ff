package queenslab.compare.report;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import queenslab.compare.report.chart.Chart;

/** The lines of one panel of a chart, which are few enough for each to have its own style. */
record Panel(List<ContenderRow> rows) {

  /** Deals the lines out in their order, evenly, to as few panels as will hold them. */
  static List<Panel> of(List<ContenderRow> rows) {
    int count = (rows.size() + Chart.Style.ALL.size() - 1) / Chart.Style.ALL.size();
    return IntStream.range(0, count)
        .mapToObj(at -> rows.subList(at * rows.size() / count, (at + 1) * rows.size() / count))
        .map(Panel::new)
        .toList();
  }

  /** A line for each contender that has any marks. */
  List<Chart.Line> draw(BiFunction<ContenderRow, Chart.Style, Chart.Line> line) {
    return IntStream.range(0, rows.size())
        .mapToObj(at -> line.apply(rows.get(at), Chart.Style.ALL.get(at)))
        .filter(drawn -> !drawn.marks().isEmpty())
        .toList();
  }
}
