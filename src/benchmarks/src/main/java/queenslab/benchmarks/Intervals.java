package queenslab.benchmarks;

import static java.util.Objects.requireNonNull;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.util.ArrayList;
import java.util.List;
import queenslab.compare.report.Samples;
import queenslab.compare.report.Samples.Ratio;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Results;

/** How often a comparison's intervals hold 1. They should, if its contenders are all the same. */
final class Intervals {
  private Intervals() {}

  static void of(Results results) {
    List<Ratio> ratios = new ArrayList<>();
    for (Cell baseline : results.cells()) {
      for (Cell other : results.cellsOf(baseline.instance())) {
        if (baseline.contender() < other.contender()) {
          ratios.add(samples(other).over(samples(baseline)));
        }
      }
    }
    require(ratios.stream().allMatch(Ratio::hasInterval), "a ratio has no interval");
    long holding = ratios.stream().filter(ratio -> !ratio.showsDifference()).count();
    print(
        holding + " of " + ratios.size() + " intervals hold 1. Their median top over bottom",
        median(ratios.stream().map(ratio -> ratio.high() / ratio.low()).toList()),
        "times");
  }

  private static Samples samples(Cell cell) {
    return Samples.of(requireNonNull(cell.answer().timing()));
  }
}
