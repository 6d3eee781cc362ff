package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import queenslab.compare.report.chart.Chart;

/** The lines of one panel of a chart, which are few enough for each to have its own style. */
record Panel(List<ContenderRow> rows) {
  /** What is drawn for a line: the points that are joined up, and those that get a symbol. */
  record Course(List<List<Chart.Point>> paths, List<Chart.Point> marks) {}

  /** Deals the lines out in their order, evenly, to as few panels as will hold them. */
  static List<Panel> of(List<ContenderRow> rows) {
    int count = (rows.size() + Chart.Style.ALL.size() - 1) / Chart.Style.ALL.size();
    return IntStream.range(0, count)
        .mapToObj(at -> rows.subList(at * rows.size() / count, (at + 1) * rows.size() / count))
        .map(Panel::new)
        .toList();
  }

  /** A line for each contender that has any marks. */
  List<Chart.Line> draw(Function<ContenderRow, Course> courses) {
    List<Chart.Line> lines = new ArrayList<>();
    for (ContenderRow row : rows) {
      Course course = courses.apply(row);
      Chart.Style style = Chart.Style.ALL.get(lines.size());
      lines.add(new Chart.Line(row.name(), style, course.paths, course.marks));
    }
    return lines.stream().filter(line -> !line.marks().isEmpty()).toList();
  }
}
