package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.compare.report.Figures.rounded;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.internal.engine.Division;

/**
 * Estimates the time of a count that is too long to run, from random units. Their time for each
 * board varies less than their time does, so that is what is scaled up, by the published count.
 */
final class Estimate {
  private final int n;
  private final Division division;
  private final Division.UnitCounter counter;
  private final Random random;
  private final List<TimedUnit> sample = new ArrayList<>();
  private double seconds;
  private double boards;

  private Estimate(int n) {
    this.n = n;
    division = Counting.division(n);
    counter = division.newCounter(() -> false);
    random = new Random(n);
    // An error needs two.
    draw();
    draw();
  }

  /** The sizes take turns, so that a slow moment of the machine falls on all of them. */
  static void sizes(double budget, List<Integer> sizes) {
    Counting.time("bitboard", 17);
    List<Estimate> estimates = sizes.stream().map(Estimate::new).toList();
    while (estimates.stream().mapToDouble(estimate -> estimate.seconds).sum() < budget) {
      estimates.stream().min(Comparator.comparingDouble(Estimate::shareUsed)).orElseThrow().draw();
    }
    estimates.forEach(Estimate::report);
    for (int i = 1; i < estimates.size(); i++) {
      Estimate before = estimates.get(i - 1);
      Estimate after = estimates.get(i);
      double step = after.hours() / before.hours();
      print(
          "n = " + before.n + " to " + after.n,
          step,
          "times, standard error " + rounded(step * Math.hypot(before.error(), after.error())));
    }
  }

  /** Keeping this level gives the least total variance for the time. */
  private double shareUsed() {
    return seconds * sample.size();
  }

  private void draw() {
    TimedUnit unit = TimedUnit.count(counter, random.nextInt(division.units()));
    sample.add(unit);
    seconds += unit.seconds();
    boards += (double) unit.boards();
  }

  private double published() {
    return (double) PublishedCounts.of(n, false).orElseThrow();
  }

  private double hours() {
    return seconds / boards * published() / 3600;
  }

  /** The standard error of a ratio estimate, as a share of it. */
  private double error() {
    double squares =
        sample.stream()
            .mapToDouble(unit -> unit.seconds() - seconds / boards * (double) unit.boards())
            .map(residual -> residual * residual)
            .sum();
    return Math.sqrt(squares * sample.size() / (sample.size() - 1)) / seconds;
  }

  private void report() {
    print(
        "n = " + n + ", from " + sample.size() + " units",
        hours(),
        "core-hours, standard error "
            + rounded(100 * error())
            + "%; the sample's count scales to "
            + rounded(boards / sample.size() * division.units() / published())
            + " of the published one");
  }
}
