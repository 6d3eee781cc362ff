package queenslab.compare.report;

import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import queenslab.compare.report.document.Table.Field;

/**
 * The median and range of a figure across a line's seeds. A run that ended without the figure
 * counts as infinitely bad, because leaving it out would flatter the others.
 */
record SeedRange(double median, double low, double high) {
  static final SeedRange NONE = new SeedRange(Double.NaN, Double.NaN, Double.NaN);

  static final String LEGEND = "Seeds give their median, and their range if they differ.";

  /** If any figure is NaN, there is nothing to show. */
  static SeedRange of(DoubleStream figures) {
    double[] sorted = figures.sorted().toArray();
    int last = sorted.length - 1;
    return Double.isNaN(sorted[last])
        ? NONE
        : new SeedRange((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
  }

  boolean hasMedian() {
    return Double.isFinite(median);
  }

  boolean hasFigure() {
    return Double.isFinite(low) || Double.isFinite(high);
  }

  boolean overlaps(SeedRange other) {
    return low <= other.high && other.low <= high;
  }

  Field field(DoubleFunction<String> format) {
    return hasFigure() ? Field.of(format(format), median) : Field.EMPTY;
  }

  String format(DoubleFunction<String> format) {
    DoubleFunction<String> end = value -> Double.isFinite(value) ? format.apply(value) : "limit";
    return end.apply(median)
        + (low == high
            ? ""
            : " (" + end.apply(low) + (low < 0 ? " to " : "–") + end.apply(high) + ")");
  }
}
