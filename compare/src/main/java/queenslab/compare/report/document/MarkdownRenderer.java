package queenslab.compare.report.document;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.export.BoardArt;

/** A document as GitHub-flavoured Markdown. */
public final class MarkdownRenderer {
  private MarkdownRenderer() {}

  public static String render(Document document) {
    return "# " + escape(document.title()) + "\n\n" + blocks(document.blocks()) + "\n";
  }

  private static String blocks(List<Document.Block> blocks) {
    return blocks.stream()
        .map(block -> block(block).stripTrailing())
        .filter(text -> !text.isEmpty())
        .collect(joining("\n\n"));
  }

  private static String block(Document.Block block) {
    if (block instanceof Document.Heading heading) {
      return "## " + escape(heading.text());
    } else if (block instanceof Document.Paragraph paragraph) {
      return escape(paragraph.text());
    } else if (block instanceof Document.Bullets bullets) {
      return bullets.items().stream().map(item -> "- " + escape(item)).collect(joining("\n"));
    } else if (block instanceof Document.Code code) {
      return code(code.text());
    } else if (block instanceof Document.Drawing drawing) {
      return code(BoardArt.text(drawing.rows(), ""));
    } else if (block instanceof Document.Section section) {
      return "**" + escape(section.headline().strip()) + "**\n\n" + blocks(section.blocks());
    }
    return block instanceof Table table ? table(table) : "";
  }

  private static String table(Table table) {
    return "## "
        + escape(table.title())
        + "\n\n"
        + row(table.flatHeader().stream().map(MarkdownRenderer::escape))
        + row(
            IntStream.range(0, table.header().size())
                .mapToObj(column -> column < table.labelColumns() ? "---" : "--:"))
        + table.rows().stream()
            .map(row -> row(row.stream().map(MarkdownRenderer::field)))
            .collect(joining())
        + "\n"
        + escape(table.legend("Bold"));
  }

  private static String row(Stream<String> fields) {
    return fields.collect(joining(" | ", "| ", " |\n"));
  }

  private static String field(Table.Field field) {
    return field.best() ? "**" + escape(field.text()) + "**" : escape(field.text());
  }

  /** The fence is longer than any run of backticks inside it. */
  private static String code(String text) {
    String fence = "```";
    while (text.contains(fence)) {
      fence += "`";
    }
    return text.isEmpty() ? "" : fence + "\n" + text.stripTrailing() + "\n" + fence;
  }

  private static String escape(String text) {
    return Text.printable(text)
        .replaceAll("[\\\\`*_\\[\\]|$~#!@]|^[-+=]|:(?=//)", "\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
