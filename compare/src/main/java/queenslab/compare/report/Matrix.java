package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.report.document.Table.Note;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Status;
import queenslab.core.internal.text.Text;

/** The table of contenders by puzzle. Several metrics stand side by side under one heading. */
record Matrix(Report report, List<Metric> metrics) {
  static final Note WHOLE_PROCESS = new Note("†", "† is whole-process time, start-up included.");

  private static final int MOST_SIZES_ACROSS = 12;
  private static final String DASH = "–";

  /** Unless the user says which way, files and long series of sizes go down the side. */
  Table table() {
    boolean tooWide =
        report.instances() * metrics.size() > MOST_SIZES_ACROSS
            && report.instances() > report.rows().size();
    return report.layout().puzzlesDown().orElse(report.experiment().hasFiles() || tooWide)
        ? puzzlesDown()
        : puzzlesAcross();
  }

  private Table puzzlesAcross() {
    List<Field> counts = new ArrayList<>(List.of(Field.of(answerHeading())));
    for (int instance = 0; instance < report.instances(); instance++) {
      counts.add(agreedAnswer(instance));
      counts.addAll(Collections.nCopies(metrics.size() - 1, Field.EMPTY));
    }
    List<List<Field>> rows = new ArrayList<>(List.of(counts));
    for (ContenderRow line : report.rows()) {
      List<Field> row = new ArrayList<>(List.of(Field.of(line.name())));
      IntStream.range(0, report.instances()).forEach(i -> row.addAll(entries(i, line)));
      rows.add(row);
    }
    List<String> puzzles = report.experiment().instances().stream().map(Instance::phrase).toList();
    return table(List.of("contender"), puzzles, rows, 1);
  }

  private Table puzzlesDown() {
    List<List<Field>> rows = new ArrayList<>();
    for (int instance = 0; instance < report.instances(); instance++) {
      List<Field> row = new ArrayList<>(List.of(report.label(instance), agreedAnswer(instance)));
      for (ContenderRow line : report.rows()) {
        row.addAll(entries(instance, line));
      }
      rows.add(row);
    }
    return table(
        List.of(report.puzzleHeading(), answerHeading()),
        report.rows().stream().map(ContenderRow::name).toList(),
        rows,
        0);
  }

  private Table table(
      List<String> leading, List<String> headings, List<List<Field>> rows, int fixedRows) {
    List<String> header = new ArrayList<>(leading);
    List<String> groups = new ArrayList<>(Collections.nCopies(leading.size(), ""));
    for (String heading : headings) {
      for (Metric metric : metrics) {
        header.add(metrics.size() == 1 ? heading : metric.toString());
        groups.add(metrics.size() == 1 ? "" : heading);
      }
    }
    String title =
        report.title() + ": " + Text.list(metrics.stream().map(Metric::title).toList(), "and");
    return new Table(title, groups, header, 1, fixedRows, rows, notes());
  }

  private List<Note> notes() {
    List<String> counters =
        metrics.stream()
            .filter(metric -> metric != Metric.TIME && metric.isCost())
            .map(Metric::toString)
            .toList();
    List<Note> notes = new ArrayList<>();
    notes.add(new Note("^" + DASH, DASH + " reached a limit."));
    notes.add(
        new Note(
            "^n/a",
            "n/a is unsupported"
                + (counters.isEmpty()
                    ? "."
                    : ", or has no figure for " + Text.list(counters, "or") + ".")));
    notes.add(new Note("^\\?", "? means that nobody finished with a right answer."));
    notes.add(WHOLE_PROCESS);
    notes.add(proofNote(report));
    metrics.forEach(metric -> notes.add(new Note("", metric.meaning())));
    if (!counters.isEmpty()) {
      notes.add(stoppedNote(report));
    }
    notes.addAll(seedNotes(report));
    return notes;
  }

  static String wholeProcessMark(Report report, Cell cell) {
    return report.results().contender(cell.contender()).isProgram() ? " †" : "";
  }

  /** The chart of an objective shows the cold run, which may still be searching by then. */
  static Note proofNote(Report report) {
    return new Note(
        " [µm]?s\\b",
        report.optimizes()
            ? "A time is that of a proof, after any warm-up. The first, cold run may take much"
                + " longer."
            : "");
  }

  static Note stoppedNote(Report report) {
    boolean any =
        report.cells().stream()
            .anyMatch(
                cell -> report.stopped(cell) && Metric.FAILURES.of(cell.answer()).isPresent());
    return new Note(
        "",
        any
            ? "The counters of a run that was stopped show how far it got, and are not ranked."
            : "");
  }

  static List<Note> seedNotes(Report report) {
    return report.hasSeeds()
        ? List.of(
            new Note("", "Seeds give their median, and their range if they differ."),
            new Note(
                "^limit .|limit\\)",
                "A run that a limit left without the figure counts as the worst."))
        : List.of();
  }

  private String answerHeading() {
    return report.optimizes() ? "optimum" : "solutions";
  }

  private Field agreedAnswer(int instance) {
    return report.onInstance(instance).stream()
        .filter(report::solved)
        .findFirst()
        .map(
            cell ->
                report.optimizes()
                    ? Metric.OBJECTIVE.field(cell.answer()).orElse(Field.of("none"))
                    : Field.of(cell.answer().found()))
        .orElse(Field.of("?"));
  }

  private List<Field> entries(int instance, ContenderRow line) {
    return metrics.stream().map(metric -> entry(instance, line, metric)).toList();
  }

  private Field entry(int instance, ContenderRow line, Metric metric) {
    List<Cell> cells = report.cells(instance, line);
    Optional<SeedRange> figure = report.spread(instance, line, metric);
    if (figure.isEmpty()) {
      return cells.size() < line.contenders().size() ? Field.EMPTY : Field.of(why(cells, metric));
    }
    SeedRange spread = figure.get();
    List<Report.Standing> ranking = report.ranking(instance, metric);
    // A puzzle that its givens settle takes nobody any time.
    boolean contest = ranking.size() > 1 && (metric != Metric.TIME || spread.median() > 0);
    return new Field(
        spread.format(metric::format)
            + (metric == Metric.OBJECTIVE && cells.stream().allMatch(report::solved)
                ? " proved"
                : "")
            + (metric == Metric.TIME ? wholeProcessMark(report, cells.get(0)) : ""),
        spread.hasMedian() ? spread.median() : Double.NaN,
        contest && Winners.leaders(ranking).contains(line.name()),
        "");
  }

  /** The gravest reason why the cells have no figure. */
  private String why(List<Cell> cells, Metric metric) {
    if (cells.stream()
        .anyMatch(cell -> report.verdict().isWrong(cell) && !cell.answer().status().crashed())) {
      return "WRONG";
    }
    if (cells.stream().allMatch(cell -> cell.answer().best() != null) && metric != Metric.TIME) {
      return metric != Metric.OBJECTIVE
          ? "n/a"
          : cells.stream().allMatch(report::solved) ? "no board" : DASH;
    }
    List<Status> statuses = cells.stream().map(cell -> cell.answer().status()).toList();
    return statuses.stream()
        .filter(status -> !status.reachedLimit())
        .filter(status -> status != Status.UNSUPPORTED && status != Status.COMPLETE)
        .map(Status::toString)
        .findFirst()
        .orElse(statuses.stream().allMatch(Status::reachedLimit) ? DASH : "n/a");
  }
}
