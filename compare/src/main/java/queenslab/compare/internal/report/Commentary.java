package queenslab.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.internal.check.Basis;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Machine;
import queenslab.compare.internal.results.Shard;
import queenslab.core.Goal;
import queenslab.core.internal.text.Text;

/** The plain sentences of a report: who won, what the search trees show, and what to distrust. */
final class Commentary {
  private static final int MOST_NAMED = 4;

  private final Report report;

  Commentary(Report report) {
    this.report = report;
  }

  List<String> sentences() {
    return Stream.concat(winners().stream(), sameTrees().stream()).toList();
  }

  List<String> winners() {
    return (report.experiment().hasFiles() && report.instances() > 1
            ? overInstances()
            : onLargest())
        .stream().map(Text::printable).toList();
  }

  List<String> sameTrees() {
    return trees(true).stream().map(Text::printable).toList();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>(trees(false));
    if (!report.sameHardware(report.cells())) {
      warnings.add(
          "These cells ran on different hardware ("
              + report.results().machines().stream()
                  .map(Machine::hardware)
                  .distinct()
                  .collect(joining("; "))
              + "). Times are ranked only where the hardware is the same. Failures and nodes"
              + " compare anywhere.");
    }
    List<String> noisy =
        report.cells().stream()
            .filter(
                cell ->
                    Report.samples(cell)
                        .filter(samples -> samples.spread() > Samples.NOISY_SPREAD)
                        .isPresent())
            .map(
                cell ->
                    report.name(cell.contender())
                        + " on "
                        + report.results().instance(cell.instance()).phrase())
            .toList();
    if (!noisy.isEmpty()) {
      warnings.add(
          "Too noisy to rank closely: "
              + some(noisy)
              + ". Close other programs, or raise --budget.");
    }
    if (report.experiment().procedure().inProcess()) {
      warnings.add(
          "The contenders shared one JVM (--in-process), so each one's timing depends on those"
              + " before it.");
    }
    return warnings.stream().map(Text::printable).toList();
  }

  private List<String> onLargest() {
    for (int instance = report.instances() - 1; instance >= 0; instance--) {
      if (report.best(instance, Metric.TIME).orElse(0) > 0) {
        return ranking(instance);
      }
    }
    return List.of();
  }

  private List<String> ranking(int instance) {
    List<Cell> ranked = sorted(instance, Metric.TIME);
    Cell winner = ranked.get(0);
    Samples.Ratio second = report.ratio(ranked.get(1), winner).orElseThrow();
    String on = "On " + report.results().instance(instance).phrase() + ", ";
    String time = Figures.seconds(report.value(winner, Metric.TIME).orElseThrow());
    String text =
        second.showsDifference()
            ? on
                + name(winner)
                + " was fastest, at "
                + time
                + ". "
                + name(ranked.get(1))
                + " took "
                + Figures.rounded(second.value())
                + " times as long"
            : on
                + name(winner)
                + " and "
                + name(ranked.get(1))
                + " were fastest, at about "
                + time
                + ", and too close to rank";
    Cell last = ranked.get(ranked.size() - 1);
    if (ranked.size() > 2) {
      text +=
          ". The slowest to finish, "
              + name(last)
              + ", took "
              + Figures.rounded(report.ratio(last, winner).orElseThrow().value())
              + " times as long as "
              + name(winner);
    }
    List<String> sentences = new ArrayList<>(List.of(text + "."));
    fewestFailures(instance).ifPresent(sentences::add);
    new Summaries(report)
        .growth(winner.contender(), Metric.TIME).stream()
            // A larger enumeration is never less work, so a factor below 1 is only noise.
            .filter(factor -> report.experiment().goal() != Goal.FIRST && factor > 1)
            .forEach(
                factor ->
                    sentences.add(
                        "Each added queen multiplied the time of "
                            + name(winner)
                            + " by about "
                            + Figures.rounded(factor)
                            + "."));
    return sentences;
  }

  /** Nothing if all failed equally often. */
  private Optional<String> fewestFailures(int instance) {
    List<Cell> ranked = sorted(instance, Metric.FAILURES);
    if (ranked.isEmpty()) {
      return Optional.empty();
    }
    long fewest = failures(ranked.get(0));
    Cell most = ranked.get(ranked.size() - 1);
    if (failures(most) == fewest) {
      return Optional.empty();
    }
    List<String> tied =
        ranked.stream().filter(cell -> failures(cell) == fewest).map(this::name).toList();
    String names =
        tied.size() > 3
            ? tied.get(0) + " and " + (tied.size() - 1) + " others"
            : Text.list(tied, "and");
    return Optional.of(
        "The fewest failures were "
            + Text.number(fewest)
            + ", by "
            + names
            + ", against "
            + Text.number(failures(most))
            + " by "
            + name(most)
            + ".");
  }

  private List<String> overInstances() {
    Summaries summaries = new Summaries(report);
    List<Integer> ranked =
        IntStream.range(0, report.contenders())
            .filter(contender -> summaries.totalSeconds(contender).orElse(0) > 0)
            .boxed()
            .sorted(
                Comparator.comparingDouble(
                    contender -> summaries.totalSeconds(contender).orElseThrow()))
            .toList();
    if (ranked.size() < 2
        || !report.sameHardware(report.cells())
        || !report.results().shard().equals(Shard.WHOLE)) {
      return List.of();
    }
    double best = summaries.totalSeconds(ranked.get(0)).orElseThrow();
    return List.of(
        report.name(ranked.get(0))
            + " took the least time in all, "
            + Figures.seconds(best)
            + ", and solved "
            + solved(ranked.get(0))
            + " of "
            + report.instances()
            + " instances. "
            + report.name(ranked.get(1))
            + " took "
            + Figures.rounded(summaries.totalSeconds(ranked.get(1)).orElseThrow() / best)
            + " times as long, and solved "
            + solved(ranked.get(1))
            + ".");
  }

  /** For the groups that should walk one tree: those whose counters match, or those whose don't. */
  private List<String> trees(boolean matching) {
    Map<String, List<Integer>> groups = new LinkedHashMap<>();
    for (int contender = 0; contender < report.contenders(); contender++) {
      String tree = report.results().contender(contender).tree();
      if (tree != null
          && report.ofContender(contender).stream().anyMatch(cell -> cell.answer().complete())) {
        groups.computeIfAbsent(tree, key -> new ArrayList<>()).add(contender);
      }
    }
    List<String> sentences = new ArrayList<>();
    for (List<Integer> group : groups.values()) {
      List<Integer> compared =
          IntStream.range(0, report.instances())
              .filter(instance -> finished(group, instance).size() > 1)
              .boxed()
              .toList();
      Optional<Integer> differing =
          compared.stream()
              .filter(
                  instance ->
                      finished(group, instance).stream()
                              .map(
                                  cell ->
                                      List.of(
                                          Metric.FAILURES.of(cell.answer()),
                                          Metric.NODES.of(cell.answer())))
                              .distinct()
                              .count()
                          > 1)
              .findFirst();
      String names = Text.list(group.stream().map(report::name).toList(), "and");
      if (matching && !compared.isEmpty() && differing.isEmpty()) {
        sentences.add(
            "Same search tree: the failures and nodes of "
                + names
                + " match on "
                + Basis.where(report.results(), compared)
                + ".");
      } else if (!matching && differing.isPresent()) {
        sentences.add(
            names
                + " should walk the same search tree, but their counters differ on "
                + report.results().instance(differing.get()).phrase()
                + ". The failures are "
                + Text.list(
                    finished(group, differing.get()).stream()
                        .map(cell -> Text.number(failures(cell)))
                        .toList(),
                    "and")
                + ". The verdict does not depend on this.");
      }
    }
    return sentences;
  }

  private List<Cell> finished(List<Integer> contenders, int instance) {
    return contenders.stream()
        .flatMap(contender -> report.cell(instance, contender).stream())
        .filter(cell -> Metric.FAILURES.of(cell.answer()).isPresent())
        .toList();
  }

  private List<Cell> sorted(int instance, Metric metric) {
    return report.onInstance(instance).stream()
        .filter(cell -> report.value(cell, metric).isPresent())
        .sorted(Comparator.comparingDouble(cell -> report.value(cell, metric).orElseThrow()))
        .toList();
  }

  private long solved(int contender) {
    return report.ofContender(contender).stream().filter(report::solved).count();
  }

  private static long failures(Cell cell) {
    return (long) Metric.FAILURES.of(cell.answer()).orElseThrow();
  }

  private String name(Cell cell) {
    return report.name(cell.contender());
  }

  private static String some(List<String> items) {
    return items.stream().limit(MOST_NAMED).collect(joining("; "))
        + (items.size() > MOST_NAMED ? "; and " + (items.size() - MOST_NAMED) + " more" : "");
  }
}
