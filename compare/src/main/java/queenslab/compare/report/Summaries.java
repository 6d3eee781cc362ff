package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import queenslab.compare.report.Metric.Trait;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Status;
import queenslab.core.internal.engine.ConstraintKind;
import queenslab.core.internal.text.Text;

/** The tables that sum up each line over all the puzzles. */
record Summaries(Report report) {
  private static final int SIZES_FITTED = 5;

  /** For a set of files, how many each line solved. */
  Optional<Table> solved() {
    if (!report.hasSetOfFiles()) {
      return Optional.empty();
    }
    String limit = oneLimit() ? limits(report.rows().get(0)) : "each run's limit";
    return Optional.of(
        lines()
            .column("limit", line -> Field.of(oneLimit() ? "" : limits(line)))
            .column("solved", count(report::solved))
            .column("satisfiable", count(cell -> report.solved(cell) && cell.answer().found() > 0))
            .column(
                "unsatisfiable", count(cell -> report.solved(cell) && cell.answer().found() == 0))
            .column("unsolved", count(cell -> !report.solved(cell)))
            .column("total time", line -> totalSeconds(line).field(Figures::seconds))
            .note("^total time$", "The total counts an unsolved instance at the time limit.")
            .note("", report.hasSeeds() ? SeedRange.LEGEND : "")
            .table("Instances solved within " + limit, 1, 0)
            .compact());
  }

  private Pivot<ContenderRow> lines() {
    return new Pivot<>(report.rows()).column("contender", line -> Field.of(line.name()));
  }

  /** Runs that are set side by side may have had different limits. */
  private boolean oneLimit() {
    return report.rows().stream().map(this::limits).distinct().count() == 1;
  }

  private String limits(ContenderRow line) {
    Long failures = report.options(line).failureLimit();
    return Figures.seconds(report.options(line).timeLimitS())
        + (failures == null ? "" : " and " + Text.count(failures, "failure"));
  }

  private Function<ContenderRow, Field> count(Predicate<Cell> wanted) {
    return line -> total(line, cell -> wanted.test(cell) ? 1 : 0).field(Figures::count);
  }

  /** Nothing if a run has neither a time nor a time-out on some readable instance. */
  private SeedRange totalSeconds(ContenderRow line) {
    ToDoubleFunction<Cell> seconds =
        cell -> {
          Status status = cell.answer().status();
          if (status == Status.TIMEOUT || status == Status.HUNG) {
            return report.options(line).timeLimitS();
          }
          boolean unreadable = report.results().instance(cell.instance()).problem() != null;
          return unreadable ? 0 : report.value(cell, Metric.TIME).orElse(Double.NaN);
        };
    return report.sameHardware(report.cells()) ? total(line, seconds) : SeedRange.NONE;
  }

  private SeedRange total(ContenderRow line, ToDoubleFunction<Cell> figure) {
    return SeedRange.of(
        line.contenders().stream()
            .mapToDouble(seed -> report.ofContender(seed).stream().mapToDouble(figure).sum()));
  }

  /** What each model is made of. Lines with the very same constraints are named together. */
  Optional<Document.Section> constraints() {
    Map<String, List<String>> namesByModel = new LinkedHashMap<>();
    for (ContenderRow line : report.rows()) {
      report.ofContender(line.contenders().get(0)).stream()
          .filter(cell -> !kinds(cell).isEmpty())
          .max(Comparator.comparingInt(Cell::instance))
          .map(cell -> " on " + report.phrase(cell.instance()) + ": " + kinds(cell))
          .ifPresent(
              model ->
                  namesByModel.computeIfAbsent(model, key -> new ArrayList<>()).add(line.name()));
    }
    List<String> items = new ArrayList<>();
    namesByModel.forEach((model, names) -> items.add(Text.list(names, "and") + model));
    return Optional.of(
            new Document.Section(
                "The models' constraints:", Tone.PLAIN, "", List.of(new Document.Bullets(items))))
        .filter(section -> !items.isEmpty());
  }

  /** As in "1 alldifferent and 56 not-equal", or "" if it has no model for a solver. */
  static String kinds(Cell cell) {
    List<String> parts = new ArrayList<>();
    ConstraintKind.in(cell.answer().counters())
        .forEach((kind, count) -> parts.add(Text.number(count) + " " + kind));
    return Text.list(parts, "and");
  }

  /** How much each added queen multiplies the work, where sizes form a series of full searches. */
  Optional<Table> growth() {
    Pivot<ContenderRow> pivot = lines();
    Metric.all(metric -> metric.is(Trait.EFFORT))
        .forEach(metric -> pivot.column(metric.toString(), line -> growth(line, metric)));
    pivot.note(
        "",
        "A least-squares fit to the logarithms of each contender's largest finished sizes, "
            + SIZES_FITTED
            + " at most. For an O(n) search this would approach 1.");
    return Optional.of(pivot.table("Growth for each added queen", 1, 0).compact())
        .filter(table -> table.header().size() > 1 && !report.experiment().hasFiles());
  }

  private Field growth(ContenderRow line, Metric metric) {
    List<Entry> usable =
        report.entries(line, metric).stream()
            .filter(at -> at.measured() && at.median() > 0)
            .toList();
    SimpleRegression fit = new SimpleRegression();
    List<Cell> cells = new ArrayList<>();
    for (Entry entry : usable.subList(Math.max(0, usable.size() - SIZES_FITTED), usable.size())) {
      fit.addData(report.results().instance(entry.instance()).n(), Math.log(entry.median()));
      cells.addAll(report.cells(entry.instance(), line));
    }
    double factor = Math.exp(fit.getSlope());
    return fit.getN() < 3
            || Double.isNaN(factor)
            || (metric.is(Trait.TIMED) && !report.sameHardware(cells))
        ? Field.EMPTY
        : Field.of(Figures.rounded(factor) + "×", factor);
  }
}
