package queenslab.compare.report.chart;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.text.Text;

/**
 * A chart with every place and label worked out, so that a page and a file draw the same.
 *
 * @param panels among how many plots the contenders are split
 * @param plots one for each panel, and that for each puzzle if each has plots of its own
 */
public record Chart(String title, int panels, List<Plot> plots) {
  /**
   * One pair of axes, on which the coordinates of its points and rules are given.
   *
   * @param puzzle the one puzzle that it is about, or ""
   * @param remarks what the marks mean, and what has no point
   */
  public record Plot(
      String puzzle, Axis x, Axis y, List<Line> lines, List<Rule> rules, List<Remark> remarks) {
    public String note() {
      return remarks.stream()
          .filter(remark -> !remark.lines.isEmpty())
          .map(Remark::text)
          .collect(joining(" "));
    }
  }

  /**
   * A sentence about some lines, which is left out unless one of them is shown.
   *
   * @param end what follows their names, or null if it does not name them
   */
  public record Remark(String start, List<String> lines, @Nullable String end) {
    private static final int MOST_NAMED = 4;

    String text() {
      String names =
          lines.size() > MOST_NAMED ? lines.size() + " contenders" : Text.list(lines, "and");
      return end == null ? start : start + names + end;
    }
  }

  /**
   * An even scale. For a logarithmic one, the coordinates are the logarithms.
   *
   * @param labels for each step from {@code min} on
   * @param band where the band for unsolved runs starts, if there is one. It ends at {@code max}.
   */
  public record Axis(
      String name,
      double min,
      double max,
      double step,
      List<String> labels,
      @Nullable Double band) {}

  /**
   * A contender.
   *
   * @param paths the points that are joined up
   * @param marks the points that get a symbol
   */
  public record Line(String name, Style style, List<List<Point>> paths, List<Point> marks) {}

  /** A place on a plot, whether it marks a proof, and what it stands for in words. */
  public record Point(double x, double y, boolean proof, String tip) {
    public Point(double x, double y) {
      this(x, y, false, "");
    }
  }

  /** A level line, such as a limit. */
  public record Rule(double y, String label) {}

  /**
   * The look of a line. No two share a colour, a symbol or dashes, so they differ in grey too. The
   * symbol is a hollow regular polygon, so that equal points show through each other.
   *
   * @param turn the direction of the first corner, in degrees clockwise from the right
   */
  public record Style(String colour, int corners, int turn, List<Integer> dashes) {
    public static final List<Style> ALL =
        List.of(
            new Style("#2f7ed8", 24, 0, List.of()),
            new Style("#e8590c", 4, 45, List.of(7, 3)),
            new Style("#2b8a3e", 3, 270, List.of(2, 2)),
            new Style("#8b5cf6", 4, 0, List.of(8, 2, 2, 2)),
            new Style("#d6336c", 3, 90, List.of(13, 3)),
            new Style("#0b8fa0", 3, 0, List.of(4, 5)),
            new Style("#a87900", 5, 270, List.of(8, 2, 2, 2, 2, 2)),
            new Style("#747c84", 3, 180, List.of(2, 5)));
  }

  /**
   * What the page needs to plot any two contenders against each other. Both share the axis.
   *
   * @param satisfiable for each puzzle, whether it is known to have a board
   */
  public record Pairs(
      Axis axis, List<String> puzzles, List<Boolean> satisfiable, List<Side> sides) {}

  /** A contender's limit, if the plot shows one, and its entry for each puzzle. */
  public record Side(String name, List<Rule> rules, List<Entry> entries) {}

  /** A figure with its place on the axis, or else the reason why it has none. */
  public record Entry(@Nullable Double at, boolean unsolved, String text) {}
}
