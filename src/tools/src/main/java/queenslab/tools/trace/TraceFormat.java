package queenslab.tools.trace;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    StringBuilder out = new StringBuilder(trace.contender() + ", n = " + trace.puzzle().size());
    out.append(". Squares are (row,column). On a board, o is a value that is still possible.");
    out.append(trace.puzzle().hasGivens() ? " G is a given queen, and x is blocked." : "");
    out.append("\n" + NOTATION + "\n\n");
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
    StringBuilder clusters = new StringBuilder();
    for (int index = 0; index < traces.size(); index++) {
      Trace trace = traces.get(index);
      String id = "t" + index + "n";
      String label = trace.contender().replaceAll("[\"\\\\]", "\\\\$0") + ": " + trace.totals();
      clusters.append("  subgraph cluster_" + index + " {\n");
      clusters.append("    label=\"" + label + "\";\n    " + id + "0;\n");
      trace.steps().forEach(step -> clusters.append(dot(id, step, trace.nodes().get(step.node()))));
      clusters.append("  }\n");
    }
    return """
    digraph search {
      graph [fontname=Helvetica, ordering=out, label="%s"];
      node [shape=circle, style=filled, fillcolor="#9ec5f0", label="", width=0.2];
      edge [fontname=Helvetica, fontsize=9, arrowhead=none];
    %s}
    """
        .formatted(NOTATION, clusters);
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
    List<Object> searches = new ArrayList<>();
    List<Object> panels = new ArrayList<>();
    List<String> verdicts = new ArrayList<>();
    for (Trace trace : traces) {
      searches.add(Map.of("nodes", trace.nodes(), "steps", trace.steps()));
      panels.add(Map.of("name", trace.contender(), "totals", trace.totals()));
      trace.finding().ifPresent(wrong -> verdicts.add(wrong.text()));
    }
    Map<String, Object> page = new HashMap<>(Map.of("n", puzzle.size(), "notation", NOTATION));
    page.put("verdicts", verdicts);
    page.put("panels", panels);
    page.put("data", Json.forScript(Map.of("puzzle", puzzle, "searches", searches)));
    return Templates.render(TraceFormat.class, "trace", page, "drawing");
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
