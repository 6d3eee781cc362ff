package queenslab.benchmarks;

import static java.util.Objects.requireNonNull;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.compare.Comparison;
import queenslab.compare.check.Verdict;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.report.Samples;
import queenslab.compare.report.Samples.Ratio;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Holds the intervals of compare's ratios against contenders whose true ratio is known. */
final class Intervals {
  private static final List<String> ENGINES = List.of("backtrack", "choco");

  private Intervals() {}

  /** Eight copies of an engine make 28 pairs on each of four sizes. */
  static void ofIdenticalContenders() {
    List<Ratio> all = new ArrayList<>();
    for (String engine : ENGINES) {
      Results results = count(Collections.nCopies(8, engine), List.of(5, 6, 7, 8), 0.05, 3);
      List<Ratio> ratios = ratios(results, (baseline, other) -> baseline < other);
      report(engine + ", holding 1", ratios, ratio -> !ratio.showsDifference());
      all.addAll(ratios);
    }
    report("In all, holding 1", all, ratio -> !ratio.showsDifference());
  }

  /** Four copies of an engine against four that do 15% more work make 16 pairs. */
  static void ofMoreWork() {
    List<Ratio> all = new ArrayList<>();
    for (String engine : ENGINES) {
      List<String> names =
          Stream.of(":usual", ":more")
              .flatMap(work -> Collections.nCopies(4, "repeat:" + engine + work).stream())
              .toList();
      Results results = count(names, List.of(8), RunOptions.usualBudget(1), 5);
      List<Ratio> ratios = ratios(results, (baseline, other) -> baseline < 4 && other >= 4);
      report(engine + ", wholly above 1", ratios, ratio -> ratio.low() > 1);
      all.addAll(ratios);
    }
    report("In all, wholly above 1", all, ratio -> ratio.low() > 1);
  }

  /** A comparison in workers, whose answers must agree. */
  private static Results count(List<String> names, List<Integer> sizes, double budget, int forks) {
    Map<Integer, Puzzle> puzzles = new TreeMap<>();
    sizes.forEach(n -> puzzles.put(puzzles.size(), Puzzle.of(n)));
    Task sample = Task.of(Puzzle.of(sizes.get(0)), Goal.COUNT);
    List<NamedContender> chosen =
        names.stream().flatMap(name -> NamedContenders.engines(name, sample).stream()).toList();
    Experiment experiment =
        new Experiment(
            Goal.COUNT,
            false,
            null,
            puzzles.values().stream().map(puzzle -> Instance.of("", puzzle)).toList(),
            NamedContenders.withDistinctNames(chosen),
            new RunOptions(60, null, null, budget, false, null).withForks(forks),
            "");
    Results results =
        new Comparison(
                Results.empty(experiment, Shard.WHOLE),
                puzzles,
                null,
                () -> false,
                (all, update) -> {})
            .complete();
    require(Verdict.of(results).kind() == Verdict.Kind.AGREE, names.get(0));
    return results;
  }

  private static Samples samples(Cell cell) {
    return Samples.of(requireNonNull(cell.answer().timing()));
  }

  private static List<Ratio> ratios(Results results, BiPredicate<Integer, Integer> paired) {
    List<Ratio> ratios = new ArrayList<>();
    for (Cell baseline : results.cells()) {
      for (Cell other : results.cellsOf(baseline.instance())) {
        if (paired.test(baseline.contender(), other.contender())) {
          ratios.add(samples(other).over(samples(baseline)));
        }
      }
    }
    require(ratios.stream().allMatch(Ratio::hasInterval), "a ratio has no interval");
    return ratios;
  }

  private static void report(String label, List<Ratio> ratios, Predicate<Ratio> right) {
    System.out.println(
        label + ": " + ratios.stream().filter(right).count() + " of " + ratios.size());
    print("  median ratio", median(ratios.stream().map(Ratio::value).toList()), "times");
    print(
        "  median interval, top over bottom",
        median(ratios.stream().map(ratio -> ratio.high() / ratio.low()).toList()),
        "times");
  }
}
