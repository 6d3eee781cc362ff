package queenslab.compare.internal.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import queenslab.compare.internal.report.Table.Field;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Json;
import queenslab.compare.internal.results.Machine;
import queenslab.compare.internal.results.Status;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.text.Resources;
import queenslab.core.internal.text.Text;
import queenslab.formats.BoardArt;

/** One page that works offline: the charting library is inlined. */
final class HtmlReport {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";
  private static final int LARGEST_GALLERY = 8;

  private HtmlReport() {}

  static String render(Report report) {
    Commentary commentary = new Commentary(report);
    Tables tables = new Tables(report);
    List<Table> all = new ArrayList<>(tables.matrices(List.of(Metric.values())));
    new Summaries(report).growth().ifPresent(all::add);
    all.add(tables.cells(true));
    Map<String, Object> values = new HashMap<>();
    values.put("title", report.title());
    values.put("verdict", report.verdict().kind().toString());
    values.put("basis", report.verdict().basis());
    values.put("gaps", report.verdict().gaps());
    values.put("evidence", Evidence.of(report).stream().map(HtmlReport::evidence).toList());
    values.put("sentences", commentary.winners());
    values.put("trees", commentary.sameTrees());
    values.put("warnings", commentary.warnings());
    values.put("tables", all.stream().map(HtmlReport::table).toList());
    values.put("gallery", gallery(report));
    values.put("listings", listings(report));
    values.put("command", report.experiment().command());
    values.put("machines", report.results().machines().stream().map(Machine::describe).toList());
    values.put("data", Json.forScript(chartData(report)));
    values.put("echarts", Resources.read(HtmlReport.class, ECHARTS));
    return Templates.render(HtmlReport.class, "report", values);
  }

  private static Map<String, Object> evidence(Evidence evidence) {
    return Map.of(
        "headline",
        evidence.headline(),
        "details",
        String.join("\n", evidence.details()),
        "witness",
        evidence.witness(),
        "svg",
        evidence.drawing().isEmpty() ? "" : BoardArt.svg(evidence.drawing()),
        "cause",
        evidence.cause());
  }

  private static Map<String, Object> table(Table table) {
    List<List<Map<String, Object>>> rows =
        table.rows().stream().map(row -> fields(table, row)).toList();
    return Map.of(
        "title",
        table.title(),
        "legend",
        table.legend(),
        "header",
        fields(table, table.flatHeader().stream().map(Field::of).toList()),
        "rows",
        rows.stream().map(row -> Map.of("fields", row)).toList());
  }

  private static List<Map<String, Object>> fields(Table table, List<Field> row) {
    List<Map<String, Object>> fields = new ArrayList<>();
    for (Field field : row) {
      String style =
          (fields.size() < table.labelColumns() ? "label" : "figure")
              + (field.best() ? " best" : "")
              + (field.text().startsWith("WRONG") ? " wrong" : "");
      fields.add(
          Map.of(
              "text",
              field.text(),
              "class",
              style,
              "order",
              Double.isNaN(field.order()) ? "" : String.valueOf(field.order())));
    }
    return fields;
  }

  /** The distinct boards of a small empty board of the run, or of the classic n = 8. */
  private static Map<String, Object> gallery(Report report) {
    int n =
        report.experiment().instances().stream()
            .filter(Instance::emptyBoard)
            .mapToInt(Instance::n)
            .filter(size -> size >= 4 && size <= LARGEST_GALLERY)
            .max()
            .orElse(LARGEST_GALLERY);
    List<Map<String, Object>> boards = new ArrayList<>();
    Contender.parse("backtrack")
        .run(
            new Task(Puzzle.of(n), Goal.BOARDS, true),
            Limits.NONE,
            board ->
                boards.add(
                    Map.of(
                        "svg",
                        BoardArt.svg(BoardArt.rows(board)),
                        "columns",
                        board.toString(),
                        "images",
                        Symmetry.orbit(board, Symmetry.ALL).size())));
    return Map.of("n", n, "boards", boards);
  }

  private static List<Map<String, Object>> listings(Report report) {
    Map<Map.Entry<String, String>, List<String>> users = new LinkedHashMap<>();
    for (Entrant entrant : report.experiment().contenders()) {
      entrant
          .sources()
          .forEach(
              (file, source) ->
                  users
                      .computeIfAbsent(Map.entry(file, source), key -> new ArrayList<>())
                      .add(entrant.name()));
    }
    return users.entrySet().stream()
        .<Map<String, Object>>map(
            entry ->
                Map.of(
                    "file",
                    entry.getKey().getKey(),
                    "source",
                    entry.getKey().getValue(),
                    "users",
                    Text.shorten(String.join(", ", entry.getValue()), 120)))
        .toList();
  }

  private static Map<String, Object> chartData(Report report) {
    List<Map<String, Object>> series = new ArrayList<>();
    for (int contender = 0; contender < report.contenders(); contender++) {
      List<Map<String, Object>> points = new ArrayList<>();
      for (Cell cell : report.ofContender(contender)) {
        Instance instance = report.results().instance(cell.instance());
        Map<String, Object> point =
            new TreeMap<>(
                Map.of(
                    "instance",
                    cell.instance(),
                    "n",
                    instance.n(),
                    "name",
                    Text.printable(instance.phrase()),
                    "satisfiable",
                    cell.answer().found() > 0,
                    "timedOut",
                    cell.answer().status() == Status.TIMEOUT));
        Stream.of(Metric.values())
            .forEach(
                metric ->
                    report
                        .value(cell, metric)
                        .ifPresent(value -> point.put(metric.toString(), value)));
        points.add(point);
      }
      series.add(new TreeMap<>(Map.of("name", report.name(contender), "points", points)));
    }
    return new TreeMap<>(
        Map.of(
            "series",
            series,
            "files",
            report.experiment().hasFiles(),
            "limit",
            report.experiment().procedure().timeLimitS(),
            "oneHardware",
            report.sameHardware(report.cells())));
  }
}
