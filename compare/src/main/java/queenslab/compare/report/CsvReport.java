package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import queenslab.compare.report.Metric.Trait;
import queenslab.compare.results.Best;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Timing;
import queenslab.core.internal.text.Text;

/**
 * One row for each cell, or for each puzzle if transposed. Scripts rely on the columns, so new ones
 * go at the end, where each metric has one in its own order.
 */
public final class CsvReport {
  private static final String HEADER =
      "instance,n,contender,goal,status,solutions,nodes,failures,median_s,conflicts,check,q1_s,q3_s,build_s,search_s,cold_s,samples,"
          + "ratio,ratio_low,ratio_high,peak_resident_bytes,peak_heap_bytes,unique,queens,blocked,timed,settings,hardware,note";

  private CsvReport() {}

  static String render(Report report) {
    return of(report.layout().puzzlesDown().orElse(false) ? byPuzzle(report) : byCell(report));
  }

  /** Any rows as CSV. Numbers have no exponent, and text is safe to open in a spreadsheet. */
  public static String of(List<? extends List<?>> rows) {
    return rows.stream()
        .map(row -> CSVFormat.DEFAULT.format(row.stream().map(CsvReport::text).toArray()) + "\n")
        .collect(joining());
  }

  private static List<List<?>> byCell(Report report) {
    Set<String> columns = new LinkedHashSet<>(List.of(HEADER.split(",")));
    Metric.all(metric -> !metric.is(Trait.TIMED) && !metric.is(Trait.DERIVED))
        .forEach(metric -> columns.add(metric.toString()));
    List<List<?>> rows = new ArrayList<>(List.of(List.copyOf(columns)));
    for (Cell cell : report.cells()) {
      rows.add(columns.stream().map(fields(report, cell)::get).toList());
    }
    return rows;
  }

  /** For a spreadsheet's chart: bare numbers, with a column each for the ends of a range. */
  private static List<List<Object>> byPuzzle(Report report) {
    List<Metric> metrics =
        report.layout().metrics().isEmpty()
            ? report.measured(Metric.all(one -> one.isRanked() || one.is(Trait.OF_OBJECTIVE)))
            : report.layout().metrics();
    List<Object> header = new ArrayList<>(List.of(report.puzzleHeading()));
    List<List<Object>> rows = new ArrayList<>(List.of(header));
    report.experiment().instances().forEach(at -> rows.add(new ArrayList<>(List.of(at.label()))));
    for (ContenderRow line : report.rows()) {
      for (Metric metric : metrics) {
        boolean ranged = line.folded() && !metric.is(Trait.MEAN);
        List<String> parts = ranged ? List.of(" median", " low", " high") : List.of("");
        parts.forEach(part -> header.add(line.name() + ": " + metric.column() + part));
        for (Entry entry : report.entries(line, metric)) {
          Stream.of(entry.median(), entry.range().low(), entry.range().high())
              .limit(parts.size())
              .forEach(value -> rows.get(1 + entry.instance()).add(bare(value, metric)));
        }
      }
    }
    return rows;
  }

  /** A time is rounded when it is written, and a count is not. */
  private static Object bare(double value, Metric metric) {
    return !Double.isFinite(value) ? "" : metric == Metric.TIME ? value : BigDecimal.valueOf(value);
  }

  private static Map<String, @Nullable Object> fields(Report report, Cell cell) {
    Instance instance = report.results().instance(cell.instance());
    Experiment asked = report.experiment();
    CellResult answer = cell.answer();
    Map<String, @Nullable Object> fields = new HashMap<>();
    fields.put("instance", instance.file());
    fields.put("contender", report.name(cell.contender()));
    fields.put("goal", Objects.requireNonNullElse(asked.objective(), asked.goal()));
    fields.put("status", answer.status());
    fields.put("unique", asked.unique());
    fields.put("settings", answer.settings());
    fields.put("note", answer.note());
    fields.putAll(answer.counters());
    if (instance.problem() == null) {
      fields.putAll(
          Map.of("n", instance.n(), "queens", instance.queens(), "blocked", instance.blocked()));
    }
    if (answer.complete()) {
      fields.putAll(Map.of("solutions", answer.found(), "check", "ok"));
    }
    Best best = answer.best();
    if (best != null) {
      best.value().ifPresent(value -> fields.put("objective", value));
      fields.put("bound", best.bound());
      fields.put("improvements", best.improvements().size());
    }
    if (report.verdict().isWrong(cell)) {
      fields.put("check", "wrong");
    }
    Timing timing = cell.answer().timing();
    if (timing != null) {
      Samples samples = Samples.of(timing);
      fields.put("median_s", samples.median());
      fields.put("q1_s", samples.quantile(0.25));
      fields.put("q3_s", samples.quantile(0.75));
      fields.put("build_s", new Samples(timing.buildS()).median());
      fields.put("search_s", new Samples(timing.searchS()).median());
      fields.put("cold_s", timing.coldS());
      fields.put("samples", samples.count());
      fields.put("timed", report.timesWholeProcess(cell.contender()) ? "whole-process" : "in-jvm");
      fields.put("hardware", report.results().machines().get(cell.machine()).hardware());
      fields.put("peak_resident_bytes", timing.peakResidentBytes());
      fields.put("peak_heap_bytes", timing.peakHeapBytes());
    }
    Samples.Ratio ratio = report.ratioToFirst(cell).orElse(null);
    if (ratio != null) {
      fields.put("ratio", ratio.value());
      if (ratio.hasInterval() && cell.contender() > 0) {
        fields.putAll(Map.of("ratio_low", ratio.low(), "ratio_high", ratio.high()));
      }
    }
    return fields;
  }

  /** A spreadsheet runs text that starts like a formula, unless an apostrophe comes first. */
  private static @Nullable String text(@Nullable Object value) {
    if (value instanceof Double number) {
      return text(BigDecimal.valueOf(number).round(new MathContext(6)));
    }
    if (value instanceof Number exact) {
      return new BigDecimal(exact.toString()).stripTrailingZeros().toPlainString();
    }
    String text = value == null ? "" : Text.printable(value.toString());
    return text.isEmpty() ? null : text.matches("\\s*[=+\\-@].*") ? "'" + text : text;
  }
}
