package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.report.document.Table.Note;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Status;
import queenslab.compare.results.SubmissionNotes;
import queenslab.compare.results.Timing;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.text.Text;

/**
 * The table with a row for each cell.
 *
 * @param full whether it has the details that are too wide for a terminal
 */
record CellTable(Report report, boolean full) {
  private record Column(String heading, Function<Cell, Field> field) {}

  Table table() {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                new Column(report.puzzleHeading(), cell -> report.label(cell.instance())),
                new Column("contender", cell -> Field.of(report.name(cell.contender()))),
                new Column(report.optimizes() ? "status" : "solutions", this::solutions),
                figure(Metric.OBJECTIVE),
                figure(Metric.BOUND),
                figure(Metric.IMPROVEMENTS),
                figure(Metric.FAILURES),
                new Column("conflicts", CellTable::conflicts),
                figure(Metric.CHECKS),
                figure(Metric.BACKTRACKS),
                new Column("time", this::time),
                timed("±", timing -> spread(Samples.of(timing))),
                new Column("ratio", this::ratio)));
    if (full) {
      columns.addAll(
          List.of(
              figure(Metric.NODES),
              timed("build", timing -> seconds(new Samples(timing.buildS()).median())),
              timed("search", timing -> seconds(new Samples(timing.searchS()).median())),
              timed("cold run", timing -> seconds(timing.coldS())),
              timed("samples", timing -> Field.of(timing.buildS().size())),
              figure(Metric.MEMORY)));
    }
    List<List<Field>> rows =
        report.cells().stream()
            .filter(cell -> !repeatsItsMark(cell))
            .map(cell -> columns.stream().map(column -> column.field.apply(cell)).toList())
            .toList();

    return new Table(report.title(), columns.stream().map(Column::heading).toList(), 2, rows, "")
        .withNotes(notes())
        .compact();
  }

  /** Whether the table of marks says it all: the file cannot be entered, or has another size. */
  private boolean repeatsItsMark(Cell cell) {
    Status status = cell.answer().status();
    SubmissionNotes notes = cell.answer().review();
    return report.results().contender(cell.contender()).isSubmission()
        && report.results().instance(cell.instance()).problem() == null
        && (status.cannotEnter()
            || (status == Status.UNSUPPORTED && notes != null && notes.ownSize() != null));
  }

  private List<Note> notes() {
    List<Samples.Ratio> ratios =
        report.cells().stream()
            .filter(cell -> cell.contender() > 0)
            .flatMap(cell -> report.ratioToFirst(cell).stream())
            .toList();
    String interval =
        ratios.stream().anyMatch(Samples.Ratio::hasInterval)
            ? ", with a 95% interval that covers the variation between rounds and forks."
            : ". One JVM each is too little for an interval: --forks 5 gives one.";
    List<Note> notes = new ArrayList<>();
    notes.add(new Note("^time$", "Time is the median of model building plus search."));
    notes.add(new Note("^±$", "± is half the interquartile range."));
    notes.add(new Note("×", "Ratios are to " + report.name(0) + interval));
    notes.add(Matrix.WHOLE_PROCESS);
    notes.add(Matrix.proofNote(report));
    Stream.of(Metric.values())
        .forEach(metric -> notes.add(new Note("^" + metric + "$", metric.meaning())));
    notes.add(Matrix.stoppedNote(report));
    return notes;
  }

  private Field solutions(Cell cell) {
    CellResult answer = cell.answer();
    if (answer.best() != null) {
      String end =
          !answer.complete()
              ? answer.status().toString()
              : answer.found() > 0 ? "proved" : "no board";
      return Field.of(report.verdict().isWrong(cell) ? "WRONG" : end);
    }
    if (!answer.complete()) {
      return Field.of(answer.status().toString());
    }
    return Field.of(
        (report.verdict().isWrong(cell) ? "WRONG: " : "") + Text.number(answer.found()),
        (double) answer.found());
  }

  private static Field conflicts(Cell cell) {
    Long count = cell.answer().counters().get(SearchContext.CONFLICTS);
    boolean shown = cell.answer().complete() || cell.answer().best() != null;
    return count == null || !shown ? Field.EMPTY : Field.of(count);
  }

  private static Column figure(Metric metric) {
    return new Column(metric.toString(), cell -> metric.field(cell.answer()).orElse(Field.EMPTY));
  }

  private static Column timed(String heading, Function<Timing, Field> field) {
    return new Column(
        heading,
        cell -> Optional.ofNullable(cell.answer().timing()).map(field).orElse(Field.EMPTY));
  }

  private Field time(Cell cell) {
    return Report.samples(cell)
        .map(Samples::median)
        .map(time -> Field.of(Figures.seconds(time) + Matrix.wholeProcessMark(report, cell), time))
        .orElse(Field.EMPTY);
  }

  private static Field spread(Samples times) {
    return times.count() > 1
        ? Field.of(Math.round(100 * times.spread()) + "%", times.spread())
        : Field.EMPTY;
  }

  private Field ratio(Cell cell) {
    return report
        .ratioToFirst(cell)
        .map(ratio -> Field.of(cell.contender() == 0 ? "1" : Figures.ratio(ratio), ratio.value()))
        .orElse(Field.EMPTY);
  }

  private static Field seconds(double time) {
    return Field.of(Figures.seconds(time), time);
  }
}
