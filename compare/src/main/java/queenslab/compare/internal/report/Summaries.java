package queenslab.compare.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import queenslab.compare.internal.report.Table.Field;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Status;
import queenslab.core.internal.text.Text;

/** The tables of a report that have one line for each contender. */
final class Summaries {
  private static final int SIZES_FITTED = 5;

  private final Report report;

  Summaries(Report report) {
    this.report = report;
  }

  List<Table> overview() {
    List<Table> tables = new ArrayList<>();
    if (report.experiment().hasFiles() && report.instances() > 1) {
      tables.add(solved());
    }
    if (report.hasUsersContenders()) {
      tables.add(marks());
    }
    return tables;
  }

  private Table solved() {
    List<List<Field>> rows = new ArrayList<>();
    boolean rankable = report.sameHardware(report.cells());
    for (int contender = 0; contender < report.contenders(); contender++) {
      List<Cell> solved = report.ofContender(contender).stream().filter(report::solved).toList();
      long satisfiable = solved.stream().filter(cell -> cell.answer().found() > 0).count();
      OptionalDouble total = rankable ? totalSeconds(contender) : OptionalDouble.empty();
      rows.add(
          List.of(
              Field.of(report.name(contender)),
              Field.of(solved.size()),
              Field.of(satisfiable),
              Field.of(solved.size() - satisfiable),
              Field.of(report.ofContender(contender).size() - solved.size()),
              total.isPresent()
                  ? Field.of(Figures.seconds(total.getAsDouble()), total.getAsDouble())
                  : Field.EMPTY));
    }
    Long failureLimit = report.experiment().procedure().failureLimit();
    return new Table(
            "Instances solved within "
                + Figures.seconds(report.experiment().procedure().timeLimitS())
                + (failureLimit == null ? "" : " and " + Text.count(failureLimit, "failure")),
            List.of(
                "contender", "solved", "satisfiable", "unsatisfiable", "unsolved", "total time"),
            1,
            rows,
            "The total counts an unsolved instance at the time limit.")
        .compact();
  }

  /** Nothing if the contender could not be tried on some readable instance. */
  OptionalDouble totalSeconds(int contender) {
    List<Cell> cells =
        report.ofContender(contender).stream()
            .filter(cell -> report.results().instance(cell.instance()).problem() == null)
            .toList();
    if (cells.stream()
        .anyMatch(
            cell ->
                !report.solved(cell)
                    && cell.answer().status() != Status.TIMEOUT
                    && cell.answer().status() != Status.HUNG)) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(
        cells.stream()
            .mapToDouble(
                cell ->
                    report
                        .value(cell, Metric.TIME)
                        .orElse(report.experiment().procedure().timeLimitS()))
            .sum());
  }

  private Table marks() {
    List<List<Field>> rows = new ArrayList<>();
    for (int contender = 0; contender < report.contenders(); contender++) {
      List<Cell> cells = report.ofContender(contender);
      Optional<Cell> wrong = cells.stream().filter(report.verdict()::isWrong).findFirst();
      Optional<Cell> problem =
          wrong.or(
              () ->
                  cells.stream()
                      .filter(
                          cell ->
                              !cell.answer().complete()
                                  && cell.answer().status() != Status.UNSUPPORTED)
                      .findFirst());
      long right = cells.stream().filter(report::solved).count();
      String result =
          problem
              .map(
                  cell ->
                      wrong.isPresent() && !cell.answer().status().crashed()
                          ? "WRONG"
                          : cell.answer().status().toString())
              .orElse(right > 0 ? "right" : "unsupported");
      rows.add(
          List.of(
              Field.of(report.name(contender)),
              Field.of(result),
              Field.of(right + " of " + cells.size(), (double) right),
              problem
                  .map(cell -> Field.of(report.results().instance(cell.instance()).phrase()))
                  .orElse(Field.EMPTY),
              Field.of(
                  Evidence.cause(report, contender)
                      .map(cause -> cause.split(":", 2)[0])
                      .orElse(""))));
    }
    return new Table(
        "Marks",
        List.of("contender", "result", "right on", "first fails on", "likely cause"),
        5,
        rows,
        "");
  }

  /** How much each added queen multiplies the work, where sizes form a series of full searches. */
  Optional<Table> growth() {
    List<List<Field>> rows = new ArrayList<>();
    for (int contender = 0; contender < report.contenders(); contender++) {
      List<Field> row = new ArrayList<>(List.of(Field.of(report.name(contender))));
      for (Metric metric : Metric.values()) {
        OptionalDouble factor = growth(contender, metric);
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
                List.of("contender", "time", "failures", "nodes"),
                1,
                rows,
                "A least-squares fit to the logarithms of each contender's largest finished sizes, "
                    + SIZES_FITTED
                    + " at most. For an O(n) search this would approach 1.")
            .compact();
    return table.header().size() > 1 ? Optional.of(table) : Optional.empty();
  }

  OptionalDouble growth(int contender, Metric metric) {
    List<Cell> usable =
        report.ofContender(contender).stream()
            .filter(cell -> report.value(cell, metric).orElse(0) > 0)
            .toList();
    List<Cell> cells = usable.subList(Math.max(0, usable.size() - SIZES_FITTED), usable.size());
    double[] sizes =
        cells.stream()
            .mapToDouble(cell -> report.results().instance(cell.instance()).n())
            .toArray();
    if (report.experiment().hasFiles()
        || Arrays.stream(sizes).distinct().count() < 3
        || (metric == Metric.TIME && !report.sameHardware(cells))) {
      return OptionalDouble.empty();
    }
    double mean = Arrays.stream(sizes).average().orElseThrow();
    double covariance = 0;
    double variance = 0;
    for (int i = 0; i < sizes.length; i++) {
      covariance += (sizes[i] - mean) * Math.log(report.value(cells.get(i), metric).orElseThrow());
      variance += (sizes[i] - mean) * (sizes[i] - mean);
    }
    return OptionalDouble.of(Math.exp(covariance / variance));
  }
}
