package queenslab.compare.internal.report;

import java.util.List;

/** Robust statistics of a cell's samples. */
public final class Samples {
  /** Quartiles this far from the median, as a share of it, make a cell too noisy to rank. */
  static final double NOISY_SPREAD = 0.15;

  /**
   * The same code runs at a different speed in each JVM and each minute, by about this much.
   * Samples from one JVM cannot show that, so every ratio's interval allows for it.
   */
  static final double BETWEEN_JVMS = 0.10;

  private final double[] sorted;

  public Samples(List<Double> values) {
    sorted = values.stream().mapToDouble(Double::doubleValue).sorted().toArray();
  }

  /** A ratio of medians, and its 95% interval if both sides have enough samples for one. */
  public record Ratio(double value, double low, double high, boolean hasInterval) {
    public boolean showsDifference() {
      return hasInterval ? low > 1 || high < 1 : value > 1.5 || value < 1 / 1.5;
    }
  }

  public int count() {
    return sorted.length;
  }

  public double median() {
    return quantile(0.5);
  }

  public double quantile(double share) {
    double rank = share * (sorted.length - 1);
    int below = (int) rank;
    return sorted[below]
        + (rank - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
  }

  /** Half of the interquartile range, as a share of the median. */
  double spread() {
    return median() == 0 ? 0 : (quantile(0.75) - quantile(0.25)) / 2 / median();
  }

  public Ratio over(Samples baseline) {
    double value = median() / baseline.median();
    double margin = Math.exp(1.96 * Math.sqrt(variance() + baseline.variance()));
    return new Ratio(value, value / margin, value * margin, count() >= 3 && baseline.count() >= 3);
  }

  /**
   * Of the median's logarithm. Its standard error is 0.93 IQR / sqrt(n), as in a notched box plot.
   */
  private double variance() {
    return Math.pow(0.93 * 2 * spread(), 2) / count() + BETWEEN_JVMS * BETWEEN_JVMS;
  }
}
