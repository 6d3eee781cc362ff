package queenslab.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import queenslab.compare.report.chart.Chart;

/**
 * The lines of one panel of a chart, which are few enough for each to have its own colour.
 *
 * @param prefix the words that their names start with, where that is why they are together
 */
record Facet(String prefix, List<ContenderRow> lines) {
  private static final int MOST_LINES = Chart.Style.ALL.size();

  static List<Facet> of(List<ContenderRow> lines) {
    return split("", lines);
  }

  /**
   * Splits by the next word of the names. Lines that share it with no other fill panels in order.
   */
  private static List<Facet> split(String prefix, List<ContenderRow> lines) {
    if (lines.size() <= MOST_LINES) {
      return List.of(new Facet(prefix, lines));
    }
    List<Facet> facets = new ArrayList<>();
    List<ContenderRow> loose = new ArrayList<>();
    lines.stream()
        .collect(groupingBy(line -> longer(prefix, line.name()), LinkedHashMap::new, toList()))
        .forEach(
            (longer, group) -> {
              if (group.size() > 1 && longer.endsWith(":")) {
                facets.addAll(split(longer, group));
              } else {
                loose.addAll(group);
              }
            });
    int panels = (loose.size() + MOST_LINES - 1) / MOST_LINES;
    for (int panel = 0; panel < panels; panel++) {
      facets.add(
          new Facet(
              prefix,
              loose.subList(panel * loose.size() / panels, (panel + 1) * loose.size() / panels)));
    }
    return facets;
  }

  /**
   * A line for each contender that has any marks. Where the same names recur in other panels, they
   * keep their style.
   */
  List<Chart.Line> draw(
      List<Facet> all,
      Function<ContenderRow, List<List<Chart.Point>>> paths,
      Function<ContenderRow, List<Chart.Point>> marks) {
    List<String> everyName =
        all.stream().flatMap(facet -> facet.lines.stream().map(facet::name)).distinct().toList();
    List<Chart.Line> drawn = new ArrayList<>();
    for (ContenderRow line : lines) {
      int style =
          everyName.size() <= MOST_LINES ? everyName.indexOf(name(line)) : lines.indexOf(line);
      drawn.add(
          new Chart.Line(
              name(line), Chart.Style.ALL.get(style), paths.apply(line), marks.apply(line)));
    }
    return drawn.stream().filter(line -> !line.marks().isEmpty()).toList();
  }

  String title() {
    return prefix.replaceFirst(":$", "");
  }

  private String name(ContenderRow line) {
    return line.name().substring(prefix.length());
  }

  /** The prefix with the name's next word and its colon, or the whole name if it has no more. */
  private static String longer(String prefix, String name) {
    int colon = name.indexOf(':', prefix.length());
    return colon < 0 ? name : name.substring(0, colon + 1);
  }
}
