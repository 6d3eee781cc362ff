package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import queenslab.compare.report.Report.Standing;
import queenslab.compare.results.Cell;
import queenslab.core.internal.text.Text;

/**
 * What the right contenders have shown about an objective: who got furthest, and what is proved.
 */
record BestValues(Report report) {

  /** The tightest bound that stands. A proof makes it the optimum. */
  OptionalDouble bound(int instance) {
    return report.onInstance(instance).stream()
        .flatMap(cell -> report.value(cell, Metric.BOUND).stream().boxed())
        .min(Comparator.comparingDouble(bound -> report.sense(Metric.BOUND) * bound))
        .map(OptionalDouble::of)
        .orElse(OptionalDouble.empty());
  }

  /** The bound that stands, with whose it is. */
  String boundLabel(int instance) {
    OptionalDouble bound = bound(instance);
    String value = Figures.count(bound.orElseThrow());
    List<String> provers = names(instance, this::provesOptimum);
    return provers.isEmpty()
        ? "bound "
            + value
            + ", by "
            + Winners.few(names(instance, cell -> report.value(cell, Metric.BOUND).equals(bound)))
        : "optimum " + value + ", proved by " + Winners.few(provers);
  }

  /** The optimum of the last puzzle on which one was proved. */
  Optional<String> headline() {
    return IntStream.range(0, report.instances())
        .filter(at -> !names(at, this::provesOptimum).isEmpty())
        .boxed()
        .max(Comparator.naturalOrder())
        .map(at -> "On " + report.results().instance(at).phrase() + ": " + boundLabel(at))
        .map(Text::printable);
  }

  private List<String> names(int instance, Predicate<Cell> wanted) {
    return report.onInstance(instance).stream()
        .filter(wanted)
        .map(cell -> report.name(cell.contender()))
        .toList();
  }

  private boolean provesOptimum(Cell cell) {
    return report.solved(cell) && report.value(cell, Metric.OBJECTIVE).isPresent();
  }

  /** The largest puzzle on which there are values to rank. */
  Optional<Integer> largest() {
    return IntStream.range(0, report.instances())
        .filter(instance -> !report.ranking(instance, Metric.OBJECTIVE).isEmpty())
        .boxed()
        .max(Comparator.naturalOrder());
  }

  List<String> sentences(int instance) {
    List<Standing> ranked = report.ranking(instance, Metric.OBJECTIVE);
    List<String> leaders = Winners.leaders(ranked);
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "On %s, the best %svalue was %s, by %s."
            .formatted(
                report.results().instance(instance).phrase(),
                report.hasSeeds() ? "median " : "",
                Figures.count(ranked.get(0).spread().median()),
                Winners.few(leaders)));
    if (leaders.size() < ranked.size()) {
      List<Standing> worstFirst = new ArrayList<>(ranked);
      worstFirst.sort(
          Comparator.comparingDouble(
              each -> -report.sense(Metric.OBJECTIVE) * each.spread().median()));
      sentences.add(
          "The worst was %s, by %s."
              .formatted(
                  Figures.count(worstFirst.get(0).spread().median()),
                  Winners.few(Winners.leaders(worstFirst))));
    }
    sentences.add(proof(instance));
    return sentences;
  }

  private String proof(int instance) {
    OptionalDouble bound = bound(instance);
    if (bound.isEmpty()) {
      return "Nobody proved an optimum, or gave a bound.";
    }
    String value = Figures.count(bound.getAsDouble());
    List<String> provers = names(instance, this::provesOptimum);
    if (!provers.isEmpty()) {
      return Winners.few(provers) + " proved that the optimum is " + value + ".";
    }
    boolean met =
        report.onInstance(instance).stream()
            .anyMatch(cell -> report.value(cell, Metric.OBJECTIVE).equals(bound));
    return met
        ? "No search finished, but a board meets the tightest bound, so the optimum is "
            + value
            + "."
        : "Nobody proved an optimum. By the tightest bound, no board beats " + value + ".";
  }

  /** For a set of files: who reached the best value most often. */
  List<String> overInstances() {
    List<String> wins =
        IntStream.range(0, report.instances())
            .boxed()
            .flatMap(at -> Winners.leaders(report.ranking(at, Metric.OBJECTIVE)).stream())
            .toList();
    int most = wins.stream().mapToInt(name -> Collections.frequency(wins, name)).max().orElse(0);
    List<String> leaders =
        wins.stream().distinct().filter(name -> Collections.frequency(wins, name) == most).toList();
    return most == 0
        ? List.of()
        : List.of(
            "%s reached the best value found on %s of %s."
                .formatted(Winners.few(leaders), most, Text.count(report.instances(), "instance")));
  }
}
