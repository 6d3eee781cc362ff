package queenslab.compare.report;

import static java.util.Objects.requireNonNull;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import queenslab.compare.report.chart.Chart.Axis;

/** An axis with round ends that holds some values, and the place of a value on it. */
record Scale(Axis axis, boolean logarithmic) {
  private static final int MOST_STEPS = 8;

  /** The width of a lane in the band, as a share of the rest of the axis. */
  private static final double LANE = 0.07;

  /** From one power of ten to another. The values must be above 0. */
  static Scale logarithmic(String name, DoubleStream values, DoubleFunction<String> format) {
    DoubleSummaryStatistics range = range(values.map(Math::log10));
    double min = Math.floor(range.getMin());
    double max = Math.max(min + 1, Math.ceil(range.getMax()));
    return new Scale(axis(name, min, max, 1, at -> format.apply(Math.pow(10, at))), true);
  }

  /** In whole steps of 1, 2 or 5 times a power of ten. */
  static Scale even(String name, DoubleStream values) {
    DoubleSummaryStatistics range = range(values);
    double step = 1;
    for (int tries = 0; range.getMax() - range.getMin() > MOST_STEPS * step; tries++) {
      step *= tries % 3 == 1 ? 2.5 : 2;
    }
    double min = step * Math.floor(range.getMin() / step);
    double max = Math.max(min + step, step * Math.ceil(range.getMax() / step));
    return new Scale(axis(name, min, max, step, Figures::count), false);
  }

  private static DoubleSummaryStatistics range(DoubleStream values) {
    DoubleSummaryStatistics range = values.summaryStatistics();
    return range.getCount() > 0 ? range : DoubleStream.of(0).summaryStatistics();
  }

  private static Axis axis(
      String name, double min, double max, double step, DoubleFunction<String> label) {
    List<String> labels =
        DoubleStream.iterate(min, at -> at <= max, at -> at + step).mapToObj(label).toList();
    return new Axis(name, min, max, step, labels, null);
  }

  /** Adds a band beyond every figure, in which each contender's unsolved runs have a lane. */
  Scale withBand(int lanes) {
    double lane = LANE * (axis.max() - axis.min());
    double start = axis.max() + lane / 2;
    return lanes == 0
        ? this
        : new Scale(
            new Axis(
                axis.name(), axis.min(), start + lanes * lane, axis.step(), axis.labels(), start),
            logarithmic);
  }

  double lane(int lane, int lanes) {
    double start = requireNonNull(axis.band());
    return start + (axis.max() - start) * (lane + 0.5) / lanes;
  }

  double place(double value) {
    return logarithmic ? Math.log10(value) : value;
  }
}
