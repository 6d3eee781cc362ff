package queenslab.compare.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.report.Table.Field;

/** A table as the page's template reads it. */
final class HtmlTable {
  /** What fits across A4 or Letter in the print style's type. */
  private static final int MOST_PRINTED_CHARACTERS = 160;

  private HtmlTable() {}

  /** A table that is too wide for paper scrolls on the screen, and is printed in pieces. */
  static Map<String, Object> of(Table table) {
    List<Table> pieces = table.pages(Integer.MAX_VALUE, MOST_PRINTED_CHARACTERS);
    List<Map<String, Object>> grids =
        pieces.size() <= 1
            ? List.of(grid(table, ""))
            : Stream.concat(
                    Stream.of(grid(table, "screen")),
                    pieces.stream().map(piece -> grid(piece, "paper")))
                .toList();
    return Map.of("title", table.title(), "legend", table.legend(), "grids", grids);
  }

  private static Map<String, Object> grid(Table table, String medium) {
    List<Map<String, Object>> rows = table.rows().stream().map(row -> row(table, row)).toList();
    List<Map<String, Object>> spans =
        table.spans().stream()
            .map(span -> Map.<String, Object>of("text", span.text(), "width", span.width()))
            .toList();
    Map<String, Object> grid = new HashMap<>();
    grid.put("medium", medium);
    grid.put("groups", table.hasGroups() ? Map.of("spans", spans) : false);
    grid.put("header", row(table, table.header().stream().map(Field::of).toList()));
    grid.put("fixed", rows.subList(0, table.fixedRows()));
    grid.put("rows", rows.subList(table.fixedRows(), rows.size()));
    return grid;
  }

  private static Map<String, Object> row(Table table, List<Field> row) {
    return Map.of(
        "fields",
        IntStream.range(0, row.size())
            .mapToObj(column -> field(row.get(column), column < table.labelColumns()))
            .toList());
  }

  private static Map<String, Object> field(Field field, boolean label) {
    String style =
        (label ? "label" : "figure")
            + (field.best() ? " best" : "")
            + (field.text().startsWith("WRONG") ? " wrong" : "");
    String order = Double.isNaN(field.order()) ? "" : String.valueOf(field.order());
    return Map.of("text", field.text(), "class", style, "order", order);
  }
}
