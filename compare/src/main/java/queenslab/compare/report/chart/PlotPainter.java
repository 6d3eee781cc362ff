package queenslab.compare.report.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import queenslab.compare.report.chart.Chart.Axis;
import queenslab.compare.report.chart.Chart.Point;

/** Draws one plot with XChart, with its legend below it. */
record PlotPainter(Chart.Plot plot, int width) {
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  private static final int AXES_HEIGHT = 330;
  private static final int LEGEND_ROW = 18;
  private static final int LONGEST_NAME = 64;
  private static final Color BAND = new Color(0xe6e6e6);

  /** Pale and broad, so that a line can be followed along it. */
  private static final Color RULE = new Color(0xd0d0d0);

  /** Lifts the pen. It also keeps XChart from taking evenly spaced data for its ticks. */
  private static final Point GAP = new Point(Double.NaN, Double.NaN);

  int height() {
    return AXES_HEIGHT
        + LEGEND_ROW
            * (plot.lines().size() + plot.rules().size() + (plot.y().band() == null ? 0 : 1));
  }

  void paint(Graphics2D graphics) {
    XYChart chart = new XYChart(width, height());
    chart.setXAxisTitle(plot.x().name());
    chart.setYAxisTitle(plot.y().name());
    style(chart.getStyler());
    Axis x = plot.x();
    add(chart, "", List.of(new Point(x.min(), plot.y().min()), GAP));
    Double band = plot.y().band();
    if (band != null) {
      double top = plot.y().max();
      double side = (x.max() - x.min()) / 30;
      List<Point> corners =
          List.of(
              new Point(x.min() - side, band),
              new Point(x.max() + side, band),
              new Point(x.max() + side, top),
              new Point(x.min() - side, top));
      XYSeries area =
          add(chart, "unsolved", corners)
              .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea);
      area.setLineColor(BAND).setFillColor(BAND);
    }
    for (Chart.Rule rule : plot.rules()) {
      add(chart, rule.label(), List.of(new Point(x.min(), rule.y()), new Point(x.max(), rule.y())))
          .setLineStyle(stroke(4, List.of()))
          .setLineColor(RULE);
    }
    plot.lines().forEach(line -> add(chart, line));
    Graphics2D own = (Graphics2D) graphics.create();
    chart.paint(own, width, height());
    own.dispose();
  }

  private void style(XYStyler style) {
    style.setChartBackgroundColor(Color.WHITE).setPlotBorderColor(Color.GRAY).setChartPadding(8);
    style.setLegendPosition(Styler.LegendPosition.OutsideS).setLegendBorderColor(Color.WHITE);
    style.setLegendFont(FONT).setLegendPadding(4).setLegendSeriesLineLength(44);
    style.setAxisTitleFont(FONT).setAxisTickLabelsFont(FONT).setPlotGridLinesColor(BAND);
    style.setAxisTicksLineVisible(false).setPlotMargin(0);
    style.setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
    style.setPlotGridLinesStroke(stroke(0.6f, List.of()));
    style.setXAxisMin(plot.x().min()).setXAxisMax(plot.x().max());
    style.setYAxisMin(plot.y().min()).setYAxisMax(plot.y().max());
    style.setXAxisTickMarkSpacingHint(spacing(plot.x(), width - 130));
    style.setYAxisTickMarkSpacingHint(spacing(plot.y(), AXES_HEIGHT - 95));
    style.setxAxisTickLabelsFormattingFunction(labels(plot.x()));
    style.setyAxisTickLabelsFormattingFunction(labels(plot.y()));
  }

  /** XChart takes the round step that is nearest to this many pixels. */
  private static int spacing(Axis axis, int pixels) {
    return (int) (pixels * axis.step() / (axis.max() - axis.min()));
  }

  /**
   * XChart insists that labels differ, so the blank ones are runs of zero-width spaces. It takes
   * the height of all from the first, which lies before the axis and is not drawn.
   */
  private static Function<Double, String> labels(Axis axis) {
    AtomicInteger blanks = new AtomicInteger();
    return value -> {
      double steps = (value - axis.min()) / axis.step();
      return steps == Math.rint(steps) && steps >= 0 && steps < axis.labels().size()
          ? axis.labels().get((int) steps)
          : (steps <= -1 ? "0" : "") + "\u200b".repeat(1 + blanks.getAndIncrement() % 100);
    };
  }

  private static void add(XYChart chart, Chart.Line line) {
    Chart.Style style = line.style();
    Color colour = Color.decode(style.colour());
    BasicStroke stroke = stroke(1.3f, style.dashes());
    List<Point> paths =
        line.paths().stream()
            .flatMap(path -> Stream.concat(path.stream(), Stream.of(GAP)))
            .toList();
    add(chart, "", paths).setLineStyle(stroke).setLineColor(colour);
    // With gaps between the marks, only the legend shows this series' line.
    List<Point> marks =
        line.marks().stream()
            .filter(mark -> !mark.proof())
            .flatMap(mark -> Stream.of(mark, GAP))
            .toList();
    add(chart, line.name(), marks)
        .setMarker(polygon(style.corners(), style.turn(), 3.4 + 6.0 / style.corners()))
        .setMarkerColor(colour)
        .setLineStyle(stroke)
        .setLineColor(colour);
    add(chart, "", line.marks().stream().filter(Point::proof).toList())
        .setMarker(polygon(24, 0, 9))
        .setMarkerColor(colour);
  }

  /** A series that shows nothing yet. One with a name is in the legend. */
  private static XYSeries add(XYChart chart, String name, List<Point> points) {
    List<Point> data = points.isEmpty() ? List.of(GAP) : points;
    XYSeries series =
        chart.addSeries(
            String.valueOf(chart.getSeriesMap().size()),
            data.stream().mapToDouble(Point::x).toArray(),
            data.stream().mapToDouble(Point::y).toArray());
    series
        .setMarker(SeriesMarkers.NONE)
        .setLineStyle(SeriesLines.NONE)
        .setShowInLegend(!name.isEmpty());
    // Names that are too long for the legend tend to differ at their ends.
    series.setLabel(
        name.length() <= LONGEST_NAME ? name : "…" + name.substring(name.length() - LONGEST_NAME));
    return series;
  }

  private static BasicStroke stroke(float width, List<Integer> dashes) {
    float[] lengths = new float[dashes.size()];
    IntStream.range(0, lengths.length).forEach(at -> lengths[at] = dashes.get(at));
    return new BasicStroke(
        width,
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        10,
        dashes.isEmpty() ? null : lengths,
        0);
  }

  private static Marker polygon(int corners, int turn, double radius) {
    return new Marker() {
      @Override
      public void paint(Graphics2D graphics, double x, double y, int size) {
        Path2D outline = new Path2D.Double();
        for (int corner = 0; corner < corners; corner++) {
          double angle = Math.toRadians(turn + 360.0 * corner / corners);
          if (corner == 0) {
            outline.moveTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
          }
          outline.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
        }
        outline.closePath();
        graphics.setStroke(stroke(1.3f, List.of()));
        graphics.draw(outline);
      }
    };
  }
}
