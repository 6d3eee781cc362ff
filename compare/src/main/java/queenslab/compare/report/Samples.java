package queenslab.compare.report;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;
import queenslab.compare.results.Timing;

/** Robust statistics of a cell's samples. */
public final class Samples {
  /** Without an interval, only a ratio beyond this is called a difference. */
  private static final double PLAIN_DIFFERENCE = 1.5;

  private final List<List<Double>> forks;
  private final double[] values;

  /** Samples from one JVM. */
  public Samples(List<Double> values) {
    this(List.of(values), values);
  }

  private Samples(List<List<Double>> forks, List<Double> values) {
    this.forks = forks;
    this.values = values.stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** A cell's times, with the JVM and the round that each is from. */
  public static Samples of(Timing timing) {
    List<List<Double>> forks = timing.totalsByFork();
    return new Samples(forks, forks.stream().flatMap(List::stream).toList());
  }

  /** A ratio of medians, and its 95% interval if both sides ran in several JVMs. */
  public record Ratio(double value, double low, double high, boolean hasInterval) {
    public boolean showsDifference() {
      return hasInterval
          ? low > 1 || high < 1
          : value > PLAIN_DIFFERENCE || value < 1 / PLAIN_DIFFERENCE;
    }
  }

  public int count() {
    return values.length;
  }

  public double median() {
    return quantile(0.5);
  }

  public double quantile(double share) {
    return new Percentile()
        .withEstimationType(Percentile.EstimationType.R_7)
        .evaluate(values, Math.max(Double.MIN_VALUE, 100 * share));
  }

  /** Half of the interquartile range, as a share of the median. */
  double spread() {
    return median() == 0 ? 0 : (quantile(0.75) - quantile(0.25)) / 2 / median();
  }

  /**
   * Each fork gives one estimate of the ratio, and the interval is Student's over their logarithms.
   * One JVM gives none: its rounds agree closely on a speed that the next JVM does not share.
   */
  public Ratio over(Samples baseline) {
    double value = median() / baseline.median();
    DescriptiveStatistics logs = new DescriptiveStatistics();
    for (int fork = 0; fork < Math.min(forks.size(), baseline.forks.size()); fork++) {
      logs.addValue(Math.log(byRound(fork, baseline).median()));
    }
    if (logs.getN() < 2 || !Double.isFinite(logs.getMean())) {
      return new Ratio(value, value, value, false);
    }
    double margin =
        new TDistribution(null, logs.getN() - 1.0).inverseCumulativeProbability(0.975)
            * Math.sqrt(logs.getVariance() / logs.getN());
    return new Ratio(
        value,
        Math.min(value, Math.exp(logs.getMean() - margin)),
        Math.max(value, Math.exp(logs.getMean() + margin)),
        true);
  }

  /** Each round's ratio in one fork, from which whatever slowed that round has cancelled. */
  Samples byRound(int fork, Samples baseline) {
    List<Double> ours = forks.get(fork);
    List<Double> theirs = baseline.forks.get(fork);
    return new Samples(
        IntStream.range(0, Math.min(ours.size(), theirs.size()))
            .mapToObj(round -> ours.get(round) / theirs.get(round))
            .toList());
  }
}
