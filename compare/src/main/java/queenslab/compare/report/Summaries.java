package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import queenslab.compare.contender.Coursework;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.report.document.Table.Note;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Status;
import queenslab.core.internal.text.Text;

/** The tables of a report that have one line for each contender. */
record Summaries(Report report) {
  private static final int SIZES_FITTED = 5;

  List<Table> overview(boolean marks) {
    List<Table> tables = new ArrayList<>();
    if (marks) {
      tables.add(marks());
    }
    if (report.experiment().hasFiles() && report.instances() > 1) {
      tables.add(solved());
    }
    return tables;
  }

  private Table marks() {
    List<Coursework.Mark> marks = Coursework.installed().marks(report.results());
    List<String> header =
        new ArrayList<>(
            List.of("contender", "result", "right on", "first fails on", "likely cause"));
    boolean searches = marks.stream().anyMatch(mark -> !mark.search().isEmpty());
    header.addAll(4, searches ? List.of("search") : List.of());
    List<List<Field>> rows = new ArrayList<>();
    for (Coursework.Mark mark : marks) {
      int contender = mark.contender();
      List<Field> row = new ArrayList<>();
      row.add(Field.of(report.name(contender)));
      row.add(
          Field.of(mark.result())
              .linkedTo(report.verdict().isWrong(contender) ? Evidence.anchor(contender) : ""));
      row.add(Field.of(mark.rightOn(), mark.right()));
      row.add(Field.of(mark.failsOn()));
      row.addAll(searches ? List.of(Field.of(mark.search())) : List.of());
      row.add(Field.of(mark.cause()));
      rows.add(row);
    }
    return new Table("Marks", header, header.size(), rows, "");
  }

  private Table solved() {
    List<List<Field>> rows = new ArrayList<>();
    for (ContenderRow line : report.rows()) {
      rows.add(
          List.of(
              Field.of(line.name()),
              Field.of(oneLimit() ? "" : limits(line), report.options(line).timeLimitS()),
              count(line, report::solved),
              count(line, cell -> report.solved(cell) && cell.answer().found() > 0),
              count(line, cell -> report.solved(cell) && cell.answer().found() == 0),
              count(line, cell -> !report.solved(cell)),
              totalSeconds(line)
                  .map(total -> Field.of(total.format(Figures::seconds), total.median()))
                  .orElse(Field.EMPTY)));
    }
    List<Note> notes = new ArrayList<>(Matrix.seedNotes(report));
    notes.add(
        0, new Note("^total time$", "The total counts an unsolved instance at the time limit."));
    return new Table(
            "Instances solved within "
                + (oneLimit() ? limits(report.rows().get(0)) : "each run's limit"),
            List.of(
                "contender",
                "limit",
                "solved",
                "satisfiable",
                "unsatisfiable",
                "unsolved",
                "total time"),
            1,
            rows,
            "")
        .withNotes(notes)
        .compact();
  }

  /** Runs that are set side by side may have had different limits. */
  boolean oneLimit() {
    return report.rows().stream().map(this::limits).distinct().count() == 1;
  }

  private String limits(ContenderRow line) {
    Long failures = report.options(line).failureLimit();
    return Figures.seconds(report.options(line).timeLimitS())
        + (failures == null ? "" : " and " + Text.count(failures, "failure"));
  }

  Field count(ContenderRow line, Predicate<Cell> wanted) {
    SeedRange count =
        SeedRange.of(
            line.contenders().stream()
                .mapToDouble(
                    index -> (double) report.ofContender(index).stream().filter(wanted).count()));
    return Field.of(count.format(Figures::count), count.median());
  }

  Optional<SeedRange> totalSeconds(ContenderRow line) {
    List<OptionalDouble> totals = line.contenders().stream().map(this::totalSeconds).toList();
    return report.sameHardware(report.cells())
            && totals.stream().allMatch(OptionalDouble::isPresent)
        ? Optional.of(SeedRange.of(totals.stream().mapToDouble(OptionalDouble::orElseThrow)))
        : Optional.empty();
  }

  /** Nothing if the contender has neither a time nor a time-out on some readable instance. */
  private OptionalDouble totalSeconds(int contender) {
    List<Cell> cells =
        report.ofContender(contender).stream()
            .filter(cell -> report.results().instance(cell.instance()).problem() == null)
            .toList();
    if (cells.stream()
        .anyMatch(
            cell ->
                report.value(cell, Metric.TIME).isEmpty()
                    && cell.answer().status() != Status.TIMEOUT
                    && cell.answer().status() != Status.HUNG)) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(
        cells.stream()
            .mapToDouble(
                cell ->
                    report.value(cell, Metric.TIME).orElse(report.options(contender).timeLimitS()))
            .sum());
  }

  /** How much each added queen multiplies the work, where sizes form a series of full searches. */
  Optional<Table> growth() {
    List<List<Field>> rows = new ArrayList<>();
    for (ContenderRow line : report.rows()) {
      List<Field> row = new ArrayList<>(List.of(Field.of(line.name())));
      for (Metric metric : Metric.USUAL) {
        OptionalDouble factor = growth(line, metric);
        row.add(
            factor.isPresent()
                ? Field.of(Figures.rounded(factor.getAsDouble()) + "×", factor.getAsDouble())
                : Field.EMPTY);
      }
      rows.add(row);
    }
    Table table =
        new Table(
                "Growth for each added queen",
                Stream.concat(Stream.of("contender"), Metric.USUAL.stream().map(Metric::toString))
                    .toList(),
                1,
                rows,
                "A least-squares fit to the logarithms of each contender's largest finished sizes, "
                    + SIZES_FITTED
                    + " at most. For an O(n) search this would approach 1.")
            .compact();
    return table.header().size() > 1 ? Optional.of(table) : Optional.empty();
  }

  OptionalDouble growth(ContenderRow line, Metric metric) {
    IntToDoubleFunction median =
        instance -> report.comparable(instance, line, metric).map(SeedRange::median).orElse(0.0);
    List<Integer> usable =
        IntStream.range(0, report.instances())
            .filter(at -> median.applyAsDouble(at) > 0)
            .boxed()
            .toList();
    List<Integer> fitted = usable.subList(Math.max(0, usable.size() - SIZES_FITTED), usable.size());
    long sizes = fitted.stream().map(at -> report.results().instance(at).n()).distinct().count();
    List<Cell> cells = fitted.stream().flatMap(at -> report.cells(at, line).stream()).toList();
    if (report.experiment().hasFiles()
        || sizes < 3
        || (metric == Metric.TIME && !report.sameHardware(cells))) {
      return OptionalDouble.empty();
    }
    SimpleRegression fit = new SimpleRegression();
    fitted.forEach(
        at -> fit.addData(report.results().instance(at).n(), Math.log(median.applyAsDouble(at))));
    return OptionalDouble.of(Math.exp(fit.getSlope()));
  }
}
