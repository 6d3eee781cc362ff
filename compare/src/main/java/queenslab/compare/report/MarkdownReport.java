package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** GitHub-flavoured Markdown. */
final class MarkdownReport {
  private MarkdownReport() {}

  static String render(Report report) {
    StringBuilder out =
        new StringBuilder(
            "# N-Queens: "
                + report.title()
                + "\n\n**Verdict: "
                + report.verdict().kind()
                + "**\n\n");
    Stream.concat(report.verdict().basis().stream(), report.verdict().gaps().stream())
        .forEach(line -> out.append("- ").append(escape(line)).append('\n'));
    out.append('\n');
    for (Evidence evidence : Evidence.of(report)) {
      paragraph(out, evidence.headline());
      code(out, String.join("\n", evidence.details()));
      paragraph(out, evidence.witness());
      code(out, BoardArt.text(evidence.drawing(), ""));
      paragraph(out, evidence.cause());
    }
    Commentary commentary = new Commentary(report);
    commentary.sentences().forEach(sentence -> paragraph(out, sentence));
    commentary.warnings().forEach(warning -> paragraph(out, "Warning: " + warning));
    Tables tables = new Tables(report);
    tables.matrices(List.of(Metric.TIME, Metric.FAILURES)).forEach(table -> table(out, table));
    new Summaries(report).growth().ifPresent(table -> table(out, table));
    table(out, tables.cells(true));
    out.append("## To reproduce\n\n");
    code(out, report.experiment().command());
    report.results().machines().forEach(machine -> paragraph(out, machine.describe()));
    return out.toString().stripTrailing() + "\n";
  }

  private static void table(StringBuilder out, Table table) {
    out.append("## ").append(escape(table.title())).append("\n\n");
    row(out, table.flatHeader().stream().map(MarkdownReport::escape));
    row(
        out,
        IntStream.range(0, table.header().size())
            .mapToObj(column -> column < table.labelColumns() ? "---" : "--:"));
    table
        .rows()
        .forEach(
            fields ->
                row(
                    out,
                    fields.stream()
                        .map(
                            field ->
                                field.best()
                                    ? "**" + escape(field.text()) + "**"
                                    : escape(field.text()))));
    out.append('\n');
    paragraph(out, table.legend());
  }

  private static void row(StringBuilder out, Stream<String> fields) {
    out.append(fields.collect(joining(" | ", "| ", " |\n")));
  }

  private static void paragraph(StringBuilder out, String text) {
    out.append(text.isEmpty() ? "" : escape(text) + "\n\n");
  }

  /** The fence is longer than any run of backticks inside it. */
  private static void code(StringBuilder out, String text) {
    String fence =
        "`"
            .repeat(
                Math.max(
                        2,
                        Pattern.compile("`+")
                            .matcher(text)
                            .results()
                            .mapToInt(run -> run.group().length())
                            .max()
                            .orElse(0))
                    + 1);
    out.append(text.isEmpty() ? "" : fence + "\n" + text.stripTrailing() + "\n" + fence + "\n\n");
  }

  private static String escape(String text) {
    return Text.printable(text)
        .replaceAll("[\\\\`*_\\[\\]|$~#!@]|^[-+=]|:(?=//)", "\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
