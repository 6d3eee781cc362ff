package queenslab.compare.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import queenslab.compare.report.Metric.Trait;
import queenslab.compare.report.document.Table;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;
import queenslab.core.internal.text.Text;

/** The two ways to lay out a comparison's figures: a row for each cell, or contenders by puzzle. */
record Tables(Report report) {
  private static final int MOST_SIZES_ACROSS = 12;
  private static final String DASH = "–";

  /** A row of a matrix whose puzzles go across: the answers, or a contender's figures. */
  private record Row(String name, BiFunction<Integer, Metric, Field> field) {}

  /** A row for each cell. A full one has details that are too wide for a terminal. */
  Table cells(boolean full) {
    Pivot<Cell> pivot =
        new Pivot<>(report.cells())
            .column(report.puzzleHeading(), cell -> label(cell.instance()))
            .column("contender", cell -> Field.of(report.name(cell.contender())))
            .column(report.optimizes() ? "status" : "solutions", this::outcome);
    Metric.all(metric -> metric.is(Trait.OF_OBJECTIVE)).forEach(metric -> add(pivot, metric));
    Stream.of(Metric.FAILURES, Metric.CONFLICTS, Metric.CHECKS, Metric.BACKTRACKS, Metric.TIME)
        .forEach(metric -> add(pivot, metric));
    Stream<Samples.Ratio> ratios =
        report.cells().stream().flatMap(cell -> report.ratioToFirst(cell).stream());
    String wording =
        ratios.anyMatch(Samples.Ratio::hasInterval)
            ? "Ratios are to %s, with a 95%% interval that covers the variation between rounds and"
                + " forks."
            : "Ratios are to %s. One JVM each is too little for an interval: --forks 5 gives one.";
    pivot
        .column("±", timed(timing -> spread(Samples.of(timing))))
        .note("^±$", "± is half the interquartile range.")
        .column("ratio", this::ratio)
        .note("×", wording.formatted(report.name(0)));
    if (full) {
      add(pivot, Metric.NODES);
      pivot
          .column("build", timed(timing -> seconds(new Samples(timing.buildS()).median())))
          .column("search", timed(timing -> seconds(new Samples(timing.searchS()).median())))
          .column("cold run", timed(timing -> seconds(timing.coldS())))
          .column("samples", timed(timing -> Field.of(timing.buildS().size())));
      add(pivot, Metric.MEMORY);
    }
    return explained(pivot).table(report.title(), 2, 0).compact();
  }

  private void add(Pivot<Cell> pivot, Metric metric) {
    Function<Cell, Field> field =
        cell ->
            metric.of(cell.answer()).stream()
                .mapToObj(value -> Field.of(metric.format(value) + dagger(cell, metric), value))
                .findAny()
                .orElse(Field.EMPTY);
    pivot.column(metric.toString(), field).note("^" + metric + "$", metric.meaning());
  }

  private Field outcome(Cell cell) {
    CellResult answer = cell.answer();
    boolean wrong = report.verdict().isWrong(cell);
    if (answer.best() != null && (wrong || answer.complete())) {
      return Field.of(wrong ? Entry.WRONG : answer.found() > 0 ? "proved" : "no board");
    }
    return answer.complete()
        ? Field.of((wrong ? "WRONG: " : "") + Text.number(answer.found()), (double) answer.found())
        : Field.of(answer.status().toString());
  }

  private static Function<Cell, Field> timed(Function<Timing, Field> field) {
    return cell -> Optional.ofNullable(cell.answer().timing()).map(field).orElse(Field.EMPTY);
  }

  private static Field seconds(double time) {
    return Field.of(Figures.seconds(time), time);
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

  /** Unless the user says which way, files and long series of sizes go down the side. */
  Table matrix(List<Metric> metrics) {
    boolean tooWide =
        report.instances() * metrics.size() > MOST_SIZES_ACROSS
            && report.instances() > report.rows().size();
    String title =
        report.title() + ": " + Text.list(metrics.stream().map(Metric::title).toList(), "and");
    String answers = report.optimizes() ? "optimum" : "solutions";
    if (report.layout().puzzlesDown().orElse(report.experiment().hasFiles() || tooWide)) {
      Pivot<Integer> pivot =
          new Pivot<>(report.puzzles())
              .column(report.puzzleHeading(), this::label)
              .column(answers, this::agreedAnswer);
      for (ContenderRow line : report.rows()) {
        add(pivot, line.name(), metrics, (at, metric) -> field(at, line, metric));
      }
      return explained(pivot).table(title, 1, 0);
    }
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row(
            answers, (at, metric) -> metric == metrics.get(0) ? agreedAnswer(at) : Field.EMPTY));
    for (ContenderRow line : report.rows()) {
      rows.add(new Row(line.name(), (at, metric) -> field(at, line, metric)));
    }
    Pivot<Row> pivot = new Pivot<>(rows).column("contender", row -> Field.of(row.name));
    for (int at : report.puzzles()) {
      add(pivot, report.phrase(at), metrics, (row, metric) -> row.field.apply(at, metric));
    }
    return explained(pivot).table(title, 1, 1);
  }

  /** Several metrics stand side by side under the one heading. */
  private <T> void add(
      Pivot<T> pivot, String heading, List<Metric> metrics, BiFunction<T, Metric, Field> field) {
    boolean alone = metrics.size() == 1;
    for (Metric metric : metrics) {
      pivot.column(
          alone ? "" : heading, alone ? heading : "" + metric, row -> field.apply(row, metric));
      pivot.note("", metric.meaning());
    }
    boolean medians = report.hasSeeds() && !metrics.stream().allMatch(one -> one.is(Trait.MEAN));
    pivot.note("", medians ? SeedRange.LEGEND : "");
  }

  private Field label(int instance) {
    Instance puzzle = report.results().instance(instance);
    return Field.of(puzzle.label(), puzzle.file().isEmpty() ? puzzle.n() : Double.NaN);
  }

  private Field agreedAnswer(int instance) {
    Optional<CellResult> right =
        report.onInstance(instance).stream().filter(report::solved).map(Cell::answer).findFirst();
    if (right.isEmpty() || !report.optimizes()) {
      return right.map(answer -> Field.of(answer.found())).orElse(Field.of("?"));
    }
    OptionalDouble value = Metric.OBJECTIVE.of(right.get());
    return value.isPresent() ? Field.of((long) value.getAsDouble()) : Field.of("none");
  }

  private Field field(int instance, ContenderRow line, Metric metric) {
    Entry entry = Entry.of(report, instance, line, metric);
    if (!entry.range().hasFigure()) {
      return Field.of(gap(entry, metric));
    }
    List<Cell> cells = report.cells(instance, line);
    boolean proved = metric == Metric.OBJECTIVE && cells.stream().allMatch(report::solved);
    List<Entry> ranking = report.ranking(instance, metric);
    Stream<Cell> rivals = report.onInstance(instance).stream().filter(one -> !cells.contains(one));
    boolean contest =
        ranking.size() > 1
            || rivals.anyMatch(one -> report.stopped(one) || report.verdict().isWrong(one));
    return new Field(
        entry.range().format(metric::format) + (proved ? " proved" : dagger(cells.get(0), metric)),
        entry.range().hasMedian() ? entry.median() : Double.NaN,
        contest && ranking.contains(entry) && entry.median() == ranking.get(0).median(),
        "");
  }

  private static String gap(Entry entry, Metric metric) {
    String why = entry.text();
    return switch (entry.state()) {
      case STOPPED -> why.equals("" + Status.GAVE_UP) ? why : DASH;
      case ABSENT -> why.equals(Entry.ELSEWHERE) ? "" : why.replace("" + Status.UNSUPPORTED, "n/a");
      default -> metric == Metric.OBJECTIVE ? "no board" : "n/a";
    };
  }

  private String dagger(Cell cell, Metric metric) {
    return metric == Metric.TIME && report.timesWholeProcess(cell.contender()) ? " †" : "";
  }

  private <T> Pivot<T> explained(Pivot<T> pivot) {
    pivot
        .note("^" + DASH, DASH + " reached a limit.")
        .note("^n/a", "n/a is unsupported, or has no such figure.")
        .note("^\\?", "? means that nobody finished with a right answer.")
        .note("†", "† is whole-process time, start-up included.")
        .note(
            "^limit .|limit\\)", "A run that a limit left without the figure counts as the worst.");
    if (report.optimizes()) {
      // The chart of an objective shows the cold run, which may still be searching by then.
      pivot.note(
          " [µm]?s\\b",
          "A time is that of a proof, after any warm-up. The first, cold run may take much"
              + " longer.");
    }
    if (report.optimizes() && report.cells().stream().anyMatch(report::stopped)) {
      pivot.note(
          "", "The counters of a run that was stopped show how far it got, and are not ranked.");
    }
    return pivot;
  }
}
