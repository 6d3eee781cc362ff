package queenslab.compare.report.document;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table.Field;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** A document as plain text for a terminal, without its title. */
public final class TextRenderer {
  private static final int WIDTH = 100;
  private static final Map<Tone, String> COLOURS =
      Map.of(Tone.GOOD, "1;32", Tone.BAD, "1;31", Tone.UNSURE, "1;33");

  private final boolean colour;
  private final StringBuilder out = new StringBuilder();

  private TextRenderer(boolean colour) {
    this.colour = colour;
  }

  public static String render(Document document, boolean colour) {
    TextRenderer renderer = new TextRenderer(colour);
    document.blocks().forEach(block -> renderer.block(block, ""));
    return renderer.out.toString();
  }

  private void block(Document.Block block, String indent) {
    if (block instanceof Document.Heading heading) {
      heading(heading.text());
    } else if (block instanceof Document.Paragraph paragraph) {
      paragraph(indent, paragraph.text(), "");
    } else if (block instanceof Document.Bullets bullets) {
      for (String item : bullets.items()) {
        paragraph(indent, item.lines().findFirst().orElse(""), "");
        code(item.lines().skip(1));
      }
    } else if (block instanceof Document.Code code) {
      code(code.text().lines());
    } else if (block instanceof Document.Drawing drawing) {
      out.append(BoardArt.text(drawing.rows(), "   "));
    } else if (block instanceof Document.Section section) {
      blankLine();
      paragraph("", section.headline(), COLOURS.getOrDefault(section.tone(), ""));
      section.blocks().forEach(inner -> block(inner, "  "));
    } else if (block instanceof Table table) {
      table(table);
    }
  }

  private void heading(String text) {
    blankLine();
    out.append(paint("1", Text.printable(text))).append("\n\n");
  }

  private void blankLine() {
    out.append(out.length() < 2 || out.charAt(out.length() - 2) == '\n' ? "" : "\n");
  }

  private void code(Stream<String> lines) {
    lines.forEach(line -> out.append("    ").append(Text.printable(line)).append('\n'));
  }

  private void table(Table table) {
    boolean marks = table.hasBest();
    List<List<Field>> rows = new ArrayList<>(table.rows());
    rows.add(0, table.header().stream().map(Field::of).toList());
    int[] widths = new int[table.header().size()];
    for (List<Field> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).text().length()));
    }
    heading(table.title());
    if (table.hasGroups()) {
      headings(table, widths, marks ? 1 : 0);
    }
    String previousLabel = "";
    for (List<Field> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        Field field = row.get(column);
        boolean repeats =
            column == 0 && table.labelColumns() == 2 && field.text().equals(previousLabel);
        String text = repeats ? "" : field.text();
        String padding = " ".repeat(widths[column] - text.length());
        String marked = field.best() ? paint("1;32", text + "*") : text + (marks ? " " : "");
        line.append(column < table.labelColumns() ? text + padding : padding + marked).append("  ");
      }
      previousLabel = row.get(0).text();
      out.append(line.toString().stripTrailing()).append('\n');
    }
    out.append('\n');
    paragraph("", table.legend("*"), "");
    blankLine();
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

  private void paragraph(String indent, String text, String code) {
    Matcher line =
        Pattern.compile("\\S(?:.{0," + (WIDTH - 2 - indent.length()) + "}\\S)?(?=\\s|$)|\\S+")
            .matcher(Text.printable(text));
    while (line.find()) {
      out.append(indent).append(paint(code, line.group())).append('\n');
    }
  }

  private String paint(String code, String text) {
    return colour && !code.isEmpty() ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
