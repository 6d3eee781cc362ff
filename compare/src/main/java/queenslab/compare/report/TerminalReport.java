package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.Table.Field;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** Plain text. The verdict comes last, where a terminal leaves it in view. */
public final class TerminalReport {
  private static final int WIDTH = 100;

  private final Report report;
  private final boolean colour;
  private final StringBuilder out = new StringBuilder();

  public TerminalReport(Report report, boolean colour) {
    this.report = report;
    this.colour = colour;
  }

  public String render() {
    new Tables(report).brief().forEach(this::table);
    Commentary commentary = new Commentary(report);
    commentary.sentences().forEach(sentence -> paragraph("", sentence));
    commentary.warnings().forEach(warning -> paragraph("", "Warning: " + warning));
    out.append(out.toString().endsWith("\n\n") ? "" : "\n");
    return verdict();
  }

  /** The verdict with its evidence. Alone, it goes beside a format that is meant for programs. */
  public String verdict() {
    Verdict verdict = report.verdict();
    String code =
        verdict.kind() == Verdict.Kind.AGREE
            ? "1;32"
            : verdict.kind() == Verdict.Kind.DISAGREE ? "1;31" : "1;33";
    out.append(paint(code, "Verdict: " + verdict.kind())).append('\n');
    verdict.basis().forEach(line -> paragraph("  ", line));
    for (String gap : verdict.gaps()) {
      paragraph("  ", gap.lines().findFirst().orElse(""));
      gap.lines()
          .skip(1)
          .forEach(line -> out.append("    ").append(Text.printable(line)).append('\n'));
    }
    for (Evidence evidence : Evidence.of(report)) {
      out.append('\n');
      paragraph("", evidence.headline());
      evidence.details().forEach(line -> out.append("    ").append(line).append('\n'));
      paragraph("  ", evidence.witness());
      out.append(BoardArt.text(evidence.drawing(), "   "));
      paragraph("  ", evidence.cause());
    }
    return out.toString();
  }

  private void table(Table table) {
    boolean marks = table.rows().stream().flatMap(List::stream).anyMatch(Field::best);
    List<List<Field>> rows = new ArrayList<>(table.rows());
    rows.add(0, table.header().stream().map(Field::of).toList());
    int[] widths =
        IntStream.range(0, table.header().size())
            .map(
                column ->
                    rows.stream().mapToInt(row -> row.get(column).text().length()).max().orElse(0))
            .toArray();
    out.append(paint("1", table.title())).append("\n\n");
    if (table.hasGroups()) {
      headings(table, widths, marks ? 1 : 0);
    }
    String previousLabel = "";
    for (List<Field> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        Field field = row.get(column);
        String text =
            column == 0 && table.labelColumns() == 2 && field.text().equals(previousLabel)
                ? ""
                : field.text();
        String padding = " ".repeat(widths[column] - text.length());
        line.append(
                column < table.labelColumns()
                    ? text + padding
                    : padding
                        + (field.best() ? paint("1;32", text + "*") : text + (marks ? " " : "")))
            .append("  ");
      }
      previousLabel = row.get(0).text();
      out.append(line.toString().stripTrailing()).append('\n');
    }
    out.append('\n');
    if (!table.legend().isEmpty()) {
      paragraph("", table.legend().replace("is marked.", "is marked *."));
      out.append('\n');
    }
  }

  /** Writes each heading flush with its columns' right edge, and widens them if it needs more. */
  private void headings(Table table, int[] widths, int markWidth) {
    StringBuilder line = new StringBuilder();
    for (Table.Span span : table.spans()) {
      int gap = 2 + (span.first() < table.labelColumns() ? 0 : markWidth);
      int room =
          Arrays.stream(widths, span.first(), span.first() + span.width()).sum()
              + gap * (span.width() - 1);
      int spare = room - span.text().length();
      widths[span.first()] += Math.max(0, -spare);
      line.append(" ".repeat(Math.max(0, spare))).append(span.text()).append(" ".repeat(gap));
    }
    out.append(line.toString().stripTrailing()).append('\n');
  }

  private void paragraph(String indent, String text) {
    Matcher line =
        Pattern.compile("\\S(?:.{0," + (WIDTH - 2 - indent.length()) + "}\\S)?(?=\\s|$)|\\S+")
            .matcher(Text.printable(text));
    while (line.find()) {
      out.append(indent).append(line.group()).append('\n');
    }
  }

  private String paint(String code, String text) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
