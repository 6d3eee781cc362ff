package queenslab.compare.report.document;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Locale;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/** A document's tables, to {@code \input} into another. Its prose is a comment. */
public final class LatexRenderer {
  private static final int MOST_ROWS = 42;
  private static final int MOST_CHARACTERS = 76;
  private static final int TABLES_BETWEEN_PAGE_BREAKS = 12;

  private LatexRenderer() {}

  /** The tables are labelled {@code tab:NAME}, {@code tab:NAME-2} and so on. */
  public static String render(Document document, String name) {
    String label = "tab:" + name.replaceAll("[^A-Za-z0-9_.-]+", "-");
    StringBuilder out = new StringBuilder("% The rules look best with \\usepackage{booktabs}.\n");
    Stream.of("top", "mid", "bottom")
        .forEach(rule -> out.append("\\providecommand{\\" + rule + "rule}{\\hline}\n"));
    int count = 0;
    for (Document.Block block : document.blocks()) {
      if (block instanceof Document.Paragraph paragraph) {
        paragraph.text().lines().forEach(line -> out.append("% " + Text.printable(line) + "\n"));
      } else if (block instanceof Table table) {
        for (Table page : table.pages(MOST_ROWS, MOST_CHARACTERS)) {
          table(out, page, label + (++count == 1 ? "" : "-" + count));
          // LaTeX can hold only so many floats that are waiting for a place.
          out.append(count % TABLES_BETWEEN_PAGE_BREAKS == 0 ? "\\clearpage\n" : "");
        }
      }
    }
    return out.toString();
  }

  private static void table(StringBuilder out, Table table, String label) {
    int labels = table.labelColumns();
    String alignment = "l".repeat(labels) + "r".repeat(table.header().size() - labels);
    out.append("\n\\begin{table}[htbp]\n\\centering\\small\\setlength{\\tabcolsep}{4pt}\n");
    out.append("\\caption{" + escape(table.title()) + "}\n\\label{" + label + "}\n\\smallskip\n");
    out.append("\\begin{tabular}{" + alignment + "}\n\\toprule\n");
    if (table.hasGroups()) {
      out.append(row(table.spans().stream().map(LatexRenderer::heading)));
      table.spans().stream()
          .filter(span -> !span.text().isEmpty())
          .map(span -> (span.first() + 1) + "-" + (span.first() + span.width()))
          .forEach(columns -> out.append("\\cline{").append(columns).append("}\n"));
    }
    out.append(row(table.header().stream().map(LatexRenderer::escape))).append("\\midrule\n");
    table.rows().forEach(fields -> out.append(row(fields.stream().map(LatexRenderer::field))));
    out.append("\\bottomrule\n\\end{tabular}\n");
    String legend = escape(table.legend("Bold"));
    out.append(legend.isEmpty() ? "" : "\\par\\smallskip{\\footnotesize " + legend + "\\par}\n");
    out.append("\\end{table}\n");
  }

  private static String field(Table.Field field) {
    return field.best() ? "\\textbf{" + escape(field.text()) + "}" : escape(field.text());
  }

  private static String heading(Table.Span span) {
    return "\\multicolumn{" + span.width() + "}{c}{" + escape(span.text()) + "}";
  }

  private static String row(Stream<String> fields) {
    return fields.collect(joining(" & ", "", " \\\\\n"));
  }

  private static String escape(String text) {
    return Normalizer.normalize(Text.printable(text), Normalizer.Form.NFC)
        .codePoints()
        .mapToObj(LatexRenderer::escape)
        .collect(joining());
  }

  private static String escape(int symbol) {
    return switch (symbol) {
      case '&', '%', '$', '#', '_', '{', '}' -> "\\" + Character.toString(symbol);
      // At the start of a row, [ and * would be read as arguments of the line break before it.
      case '[', ']', '*', '-', '`' -> "{" + Character.toString(symbol) + "}";
      case '\\' -> "\\textbackslash{}";
      case '~' -> "\\textasciitilde{}";
      case '^' -> "\\textasciicircum{}";
      case '<' -> "\\textless{}";
      case '>' -> "\\textgreater{}";
      case '|' -> "\\textbar{}";
      case 'µ' -> "$\\mu$";
      case '×' -> "$\\times$";
      case '±' -> "$\\pm$";
      case '"' -> "''";
      case '†' -> "$\\dagger$";
      case '–' -> "--";
      // pdfLaTeX stops at a character that its fonts lack.
      default ->
          symbol < 127 || "àáâäãåæçèéêëìíîïñòóôöõøùúûüýßÄÖÜÉÇÅØÑ".indexOf(symbol) >= 0
              ? Character.toString(symbol)
              : String.format(Locale.ROOT, "{[U+%04X]}", symbol);
    };
  }
}
