package queenslab.tools.trace;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.report.document.Templates;
import queenslab.compare.results.Json;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.formats.export.BoardArt;
import queenslab.tools.trace.Step.Kind;
import queenslab.tools.trace.Trace.Node;

/** The forms that traces can take. */
public enum TraceFormat {
  TEXT,
  DOT,
  HTML;

  private static final String NOTATION =
      "The choice q2 = 3 places a queen on (2,3), and q2 != 3 rules it out.";

  public static TraceFormat of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "txt" -> TEXT;
      case "dot", "gv" -> DOT;
      case "html", "htm" -> HTML;
      default ->
          throw new BadInputException(
              "cannot tell the format of " + file + ". Its name must end in .txt, .dot or .html.");
    };
  }

  public String render(List<Trace> traces) {
    return switch (this) {
      case TEXT -> traces.stream().map(TraceFormat::text).collect(joining("\n"));
      case DOT -> dot(traces);
      case HTML -> html(traces);
    };
  }

  private static String text(Trace trace) {
    StringBuilder out =
        new StringBuilder(
            trace.contender()
                + ", n = "
                + trace.puzzle().size()
                + ". Squares are (row,column). On a board, o is a value that is still"
                + " possible."
                + (trace.puzzle().hasGivens() ? " G is a given queen, and x is blocked." : "")
                + "\n"
                + NOTATION
                + "\n\n");
    for (Step step : trace.steps()) {
      Node node = trace.nodes().get(step.node());
      boolean opensNode =
          step.kind() == Kind.START || step.kind() == Kind.PLACE || step.kind() == Kind.EXCLUDE;
      String lead = opensNode ? "node " + (step.node() + 1) + ": " : "  ";
      step.reasons().forEach(reason -> out.append(lead).append(reason.text()).append('\n'));
      if (step.kind() == Kind.PRUNE || (step.kind() == Kind.PLACE && node.domains().isEmpty())) {
        out.append(BoardArt.text(drawing(trace.puzzle(), node), "   "));
      }
    }
    return out + "\n" + trace.contender() + ": " + trace.totals() + "\n";
  }

  private static List<String> drawing(Puzzle puzzle, Node node) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < puzzle.size(); row++) {
      long domain = node.domains().isEmpty() ? 0 : node.domains().get(row);
      StringBuilder cells = new StringBuilder();
      for (int column = 0; column < puzzle.size(); column++) {
        if (puzzle.queens().contains(new Square(row, column))) {
          cells.append('G');
        } else if (node.queens().get(row) == column
            || node.forced().contains(new Square(row, column))) {
          cells.append('Q');
        } else {
          cells.append(
              (domain >>> column & 1) != 0 ? 'o' : puzzle.isBlocked(row, column) ? 'x' : '.');
        }
      }
      rows.add(cells.toString());
    }
    return rows;
  }

  private static String dot(List<Trace> traces) {
    StringBuilder out =
        new StringBuilder(
            "digraph search {\n"
                + "  graph [fontname=Helvetica, ordering=out, label=\""
                + NOTATION
                + "\"];\n"
                + "  node [shape=circle, style=filled, fillcolor=\"#9ec5f0\", label=\"\","
                + " width=0.2];\n"
                + "  edge [fontname=Helvetica, fontsize=9, arrowhead=none];\n");
    for (int index = 0; index < traces.size(); index++) {
      Trace trace = traces.get(index);
      String id = "t" + index + "n";
      out.append(
          "  subgraph cluster_"
              + index
              + " {\n    label=\""
              + trace.contender().replaceAll("[\"\\\\]", "\\\\$0")
              + ": "
              + trace.totals()
              + "\";\n    "
              + id
              + "0;\n");
      trace.steps().forEach(step -> out.append(dot(id, step, trace.nodes().get(step.node()))));
      out.append("  }\n");
    }
    return out + "}\n";
  }

  private static String dot(String id, Step step, Node node) {
    String self = id + step.node();
    return switch (step.kind()) {
      case PLACE, EXCLUDE ->
          "    %s -> %s [label=\" %s\"];\n".formatted(id + node.parent(), self, node.label());
      case FAIL -> "    " + self + " [shape=square, fillcolor=\"#e5534b\"];\n";
      case BOARD ->
          "    " + self + " [shape=diamond, fillcolor=\"#46b354\", height=0.3, width=0.3];\n";
      case INVALID ->
          "    " + self + " [shape=triangle, fillcolor=\"#f0a020\", height=0.3, width=0.3];\n";
      case JUMP ->
          "    %s -> %s [style=dashed, color=\"#9a6700\", arrowhead=normal, constraint=false, label=\"%s\"];\n"
              .formatted(
                  self,
                  id + step.target(),
                  step.reasons().get(0).text().replaceAll("(:|due to|,(?= so)) ", "$1\\\\n"));
      default -> "";
    };
  }

  private static String html(List<Trace> traces) {
    Puzzle puzzle = traces.get(0).puzzle();
    List<Map<String, Object>> searches =
        traces.stream()
            .<Map<String, Object>>map(
                trace -> Map.of("nodes", trace.nodes(), "steps", trace.steps()))
            .toList();
    return Templates.render(
        TraceFormat.class,
        "trace",
        Map.of(
            "n",
            puzzle.size(),
            "notation",
            NOTATION,
            "verdicts",
            traces.stream()
                .flatMap(trace -> trace.finding().stream())
                .map(SoloRun.Wrong::text)
                .toList(),
            "data",
            Json.forScript(Map.of("puzzle", puzzle, "searches", searches)),
            "panels",
            traces.stream()
                .map(trace -> Map.of("name", trace.contender(), "totals", trace.totals()))
                .toList()),
        "drawing");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
