package queenslab.compare.report.document;

import static java.util.stream.Collectors.joining;

import com.github.mustachejava.util.HtmlEscaper;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import queenslab.compare.report.document.Table.Field;
import queenslab.compare.results.Json;
import queenslab.core.internal.text.Resources;
import queenslab.formats.export.BoardArt;

/** A document as one page that works offline. The charting library is inlined if it is used. */
public final class HtmlRenderer {
  private static final String ECHARTS =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

  /** What fits across A4 or Letter in the print style's type. */
  private static final int MOST_PRINTED_CHARACTERS = 135;

  private static final int MOST_ROWS_KEPT_TOGETHER = 25;

  private HtmlRenderer() {}

  public static String render(Document document) {
    boolean charts = document.blocks().stream().anyMatch(Document.Charts.class::isInstance);
    return Templates.render(
        HtmlRenderer.class,
        "report",
        Map.of(
            "title",
            document.title(),
            "body",
            each(document.blocks(), HtmlRenderer::block),
            "echarts",
            charts ? Resources.read(HtmlRenderer.class, ECHARTS) : ""),
        charts ? new String[] {"plots", "charts"} : new String[0]);
  }

  private static String block(Document.Block block) {
    if (block instanceof Document.Heading heading) {
      return text("h2", "", heading.text());
    } else if (block instanceof Document.Paragraph paragraph) {
      return text("p", style(paragraph.tone()), paragraph.text());
    } else if (block instanceof Document.Bullets bullets) {
      return tag("ul", "", each(bullets.items(), item -> text("li", "", item)));
    } else if (block instanceof Document.Code code) {
      return text("pre", "", code.text());
    } else if (block instanceof Document.Drawing drawing) {
      return drawing.rows().isEmpty() ? "" : BoardArt.svg(drawing.rows());
    } else if (block instanceof Document.Section section) {
      return section(section);
    } else if (block instanceof Document.Gallery gallery) {
      return text("h2", "", gallery.title())
          + tag("div", "gallery", each(gallery.pictures(), HtmlRenderer::picture))
          + text("p", "muted", gallery.note());
    } else if (block instanceof Document.Listings listings) {
      String files = each(listings.files(), HtmlRenderer::listing);
      return tag("div", "source", text("h2", "", "Source") + files);
    } else if (block instanceof Document.Charts charts) {
      return "<div id=\"charts\"></div><script type=\"application/json\" id=\"data\">"
          + Json.forScript(charts)
          + "</script>\n";
    }
    return table((Table) block);
  }

  private static String section(Document.Section section) {
    boolean panel = section.tone() != Document.Tone.PLAIN;
    return "<section class=\"%s\"%s>%s</section>\n"
        .formatted(
            panel ? "verdict " + style(section.tone()) : "",
            section.anchor().isEmpty() ? "" : " id=\"" + escape(section.anchor()) + "\"",
            text(panel ? "h2" : "h3", "", section.headline())
                + each(section.blocks(), HtmlRenderer::block));
  }

  private static String picture(Document.Picture picture) {
    String caption = escape(picture.name()) + "<br>" + escape(picture.about());
    return tag("figure", "", BoardArt.svg(picture.rows()) + tag("figcaption", "muted", caption));
  }

  private static String listing(Document.Listing listing) {
    String summary = escape(listing.file()) + " " + text("span", "muted", listing.users());
    return tag("details", "", tag("summary", "", summary) + text("pre", "", listing.source()));
  }

  /** A table that is too wide for paper scrolls on the screen, and is printed in pieces. */
  private static String table(Table table) {
    List<Table> pieces = table.pages(Integer.MAX_VALUE, MOST_PRINTED_CHARACTERS);
    String grids =
        pieces.size() <= 1
            ? grid(table, "")
            : grid(table, "screen") + each(pieces, piece -> grid(piece, "paper"));
    return tag(
        "div",
        table.rows().size() <= MOST_ROWS_KEPT_TOGETHER ? "short" : "",
        text("h2", "", table.title()) + grids + text("p", "muted", table.legend("Bold")));
  }

  private static String grid(Table table, String medium) {
    String groups =
        each(
            table.spans(),
            span -> "<th colspan=\"" + span.width() + "\">" + escape(span.text()) + "</th>");
    List<String> styles =
        IntStream.range(0, table.header().size()).mapToObj(column -> style(table, column)).toList();
    String header =
        row(
            table,
            column ->
                tag("th", styles.get(column), text("button", "", table.header().get(column))));
    List<String> rows =
        table.rows().stream()
            .map(row -> row(table, column -> field(row.get(column), styles.get(column))))
            .toList();
    String head =
        (table.hasGroups() ? tag("tr", "groups", groups) : "")
            + header
            + String.join("", rows.subList(0, table.fixedRows()));
    String body = String.join("", rows.subList(table.fixedRows(), rows.size()));
    return tag(
        "div",
        "scroll " + medium,
        tag("table", "", tag("thead", "", head) + tag("tbody", "", body)));
  }

  private static String row(Table table, Function<Integer, String> field) {
    return tag("tr", "", each(IntStream.range(0, table.header().size()).boxed().toList(), field))
        + "\n";
  }

  private static String field(Field field, String style) {
    String text = escape(field.text());
    return "<td class=\"%s\" data-order=\"%s\">%s</td>"
        .formatted(
            style
                + (field.best() ? " best" : "")
                + (field.text().startsWith("WRONG") || !field.link().isEmpty() ? " wrong" : ""),
            Double.isNaN(field.order()) ? "" : field.order(),
            field.link().isEmpty()
                ? text
                : "<a href=\"#" + escape(field.link()) + "\">" + text + "</a>");
  }

  private static String style(Table table, int column) {
    return table.isProse(column)
        ? "label prose"
        : column < table.labelColumns() ? "label" : "figure";
  }

  private static String style(Document.Tone tone) {
    return tone.name().toLowerCase(Locale.ROOT);
  }

  private static <T> String each(List<T> items, Function<T, String> html) {
    return items.stream().map(html).collect(joining());
  }

  private static String text(String name, String style, String text) {
    return text.isEmpty() ? "" : tag(name, style, escape(text));
  }

  private static String tag(String name, String style, String html) {
    String attribute = style.isEmpty() ? "" : " class=\"" + style + "\"";
    return "<" + name + attribute + ">" + html + "</" + name + ">";
  }

  private static String escape(String text) {
    StringWriter out = new StringWriter();
    HtmlEscaper.escape(text, out);
    return out.toString();
  }
}
