package queenslab.compare.report.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import queenslab.compare.report.document.Document.Tone;
import queenslab.compare.report.document.Table.Field;

/** One document in each format. Its text stays text. */
class RenderersTest {
  private static final String AWKWARD = "<b> | \\input{x} $&_%# [a](b) 棋";
  private static final Document DOCUMENT =
      new Document(
          "Title",
          List.of(
              new Document.Paragraph(AWKWARD),
              new Table(
                  "Marks",
                  List.of("who", "score"),
                  1,
                  List.of(List.of(Field.of(AWKWARD).linkedTo("why"), Field.of(1200))),
                  ""),
              new Document.Section(
                  "Why",
                  Tone.BAD,
                  "why",
                  List.of(
                      new Document.Bullets(List.of("one")),
                      new Document.Paragraph(""),
                      new Document.Code("```"),
                      new Document.Drawing(List.of("*.", ".x"))))));

  @Test
  void text() {
    assertThat(TextRenderer.render(DOCUMENT, false))
        .startsWith(AWKWARD + "\n\nMarks\n\nwho ")
        .endsWith(AWKWARD + "  1,200\n\nWhy\n  one\n    ```\n   [Q].\n    . x\n");
    assertThat(TextRenderer.render(DOCUMENT, true)).contains("\u001b[1;31mWhy\u001b[0m");
  }

  @Test
  void markdown() {
    assertThat(MarkdownRenderer.render(DOCUMENT))
        .contains(
            "| --- | --: |\n| &lt;b&gt; \\| \\\\input{x} \\$&amp;\\_%\\# \\[a\\](b) 棋 | 1,200 |",
            "**Why**\n\n- one\n\n````\n```\n````\n");
  }

  @Test
  void aVeryLongNameDoesNotCutATableIntoSingleColumns() {
    List<Field> row = List.of(Field.of("x".repeat(150)), Field.of(1), Field.of(2), Field.of(3));
    assertThat(new Table("", List.of("who", "a", "b", "c"), 1, List.of(row), "").pages(10, 135))
        .hasSize(1);
  }

  @Test
  void latex() {
    assertThat(LatexRenderer.render(DOCUMENT, "my {x}"))
        .contains(
            "\\caption{Marks}\n\\label{tab:my-x-}",
            "\\textbackslash{}input\\{x\\} \\$\\&\\_\\%\\# {[}a{]}(b) {[U+68CB]} & 1,200 \\\\");
  }

  @Test
  void aPageLinksRowsToSectionsAndHasNoChartingLibraryUnlessItHasCharts() {
    assertThat(HtmlRenderer.render(DOCUMENT))
        .contains("<a href=\"#why\">&lt;b&gt; |", "<section class=\"verdict bad\" id=\"why\">")
        .doesNotContain("<b>")
        .hasSizeLessThan(20_000);
  }
}
