package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import queenslab.compare.check.Verdict;
import queenslab.compare.results.Machine;
import queenslab.core.internal.text.Text;

/** Tables to {@code \input} into a document that uses booktabs. */
final class LatexReport {
  private static final int MOST_ROWS = 42;
  private static final int MOST_CHARACTERS = 78;
  private static final int TABLES_BETWEEN_PAGE_BREAKS = 12;

  private LatexReport() {}

  static String render(Report report) {
    StringBuilder out =
        new StringBuilder(
            "% Needs \\usepackage{booktabs}.\n% Verdict: " + report.verdict().kind() + "\n");
    Stream.concat(
            report.experiment().command().lines(),
            report.results().machines().stream().map(Machine::describe))
        .forEach(line -> out.append("% ").append(Text.printable(line)).append('\n'));
    int count = 0;
    for (Table table : new Tables(report).matrices(List.of(Metric.TIME, Metric.FAILURES))) {
      for (Table page : table.pages(MOST_ROWS, MOST_CHARACTERS)) {
        table(out, page, report.verdict());
        // LaTeX can hold only so many floats that are waiting for a place.
        out.append(++count % TABLES_BETWEEN_PAGE_BREAKS == 0 ? "\\clearpage\n" : "");
      }
    }
    return out.toString();
  }

  private static void table(StringBuilder out, Table table, Verdict verdict) {
    out.append("\n\\begin{table}[htbp]\n\\centering\\small\n\\caption{")
        .append(escape(table.title() + ". " + table.legend() + " Verdict: " + verdict.kind() + "."))
        .append("}\n\\begin{tabular}{")
        .append("l".repeat(table.labelColumns()))
        .append("r".repeat(table.header().size() - table.labelColumns()))
        .append("}\n\\toprule\n");
    if (table.hasGroups()) {
      out.append(row(table.spans().stream().map(LatexReport::heading)));
      table.spans().stream()
          .filter(span -> !span.text().isEmpty())
          .map(span -> (span.first() + 1) + "-" + (span.first() + span.width()))
          .forEach(columns -> out.append("\\cmidrule(lr){").append(columns).append("}\n"));
    }
    out.append(row(table.header().stream().map(LatexReport::escape))).append("\\midrule\n");
    table
        .rows()
        .forEach(
            fields ->
                out.append(
                    row(
                        fields.stream()
                            .map(
                                field ->
                                    field.best()
                                        ? "\\textbf{" + escape(field.text()) + "}"
                                        : escape(field.text())))));
    out.append("\\bottomrule\n\\end{tabular}\n\\end{table}\n");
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
        .mapToObj(LatexReport::escape)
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
