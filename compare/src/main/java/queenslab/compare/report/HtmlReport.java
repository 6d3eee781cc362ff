package queenslab.compare.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import queenslab.compare.results.Json;
import queenslab.compare.results.Machine;
import queenslab.compare.results.NamedContender;
import queenslab.core.internal.text.Resources;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** One page that works offline: the charting library is inlined. */
final class HtmlReport {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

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
    values.put("tables", all.stream().map(HtmlTable::of).toList());
    values.put("gallery", Gallery.of(report).stream().toList());
    values.put("listings", listings(report));
    values.put("command", report.experiment().command());
    values.put("machines", report.results().machines().stream().map(Machine::describe).toList());
    values.put("data", Json.forScript(ChartData.of(report)));
    values.put("echarts", Resources.read(HtmlReport.class, ECHARTS));
    return Templates.render(HtmlReport.class, "report", values, "plots", "charts");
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

  private static List<Map<String, Object>> listings(Report report) {
    Map<Map.Entry<String, String>, List<String>> users = new LinkedHashMap<>();
    for (NamedContender entrant : report.experiment().contenders()) {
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
}
