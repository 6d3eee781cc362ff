package queenslab.compare.report.chart;

import static java.util.stream.Collectors.joining;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import queenslab.core.BadInputException;

/** Charts as one picture for a document, on white. Its letters are outlines, and need no font. */
public final class ChartPicture {
  private static final int WIDTH = 520;
  private static final int MARGIN = 8;
  private static final Font TITLE = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  private static final Font NOTE = new Font(Font.SANS_SERIF, Font.PLAIN, 11);

  private final String subject;
  private final List<Tile> tiles = new ArrayList<>();
  private final int columns;
  private final int tileHeight;

  /** A plot, between its title and its note. */
  private record Tile(
      String words, List<TextLayout> title, PlotPainter plot, List<TextLayout> note) {
    int height() {
      return 2 * MARGIN + heightOf(title) + plot.height() + heightOf(note);
    }
  }

  public ChartPicture(String subject, List<Chart> charts) {
    System.setProperty("java.awt.headless", "true");
    this.subject = subject;
    try {
      // This loads the fonts. What it throws without any depends on the version of Java.
      NOTE.getNumGlyphs();
    } catch (LinkageError | InternalError | RuntimeException e) {
      throw new BadInputException(
          "cannot draw a chart, because this Java finds no fonts. Install fontconfig and a font,"
              + " such as Debian's fonts-dejavu-core, or use -o report.html.");
    }
    charts.forEach(chart -> chart.plots().forEach(plot -> tiles.add(tile(chart, plot))));
    columns = tiles.size() > 2 ? 2 : 1;
    tileHeight = tiles.stream().mapToInt(Tile::height).max().orElseThrow();
  }

  private Tile tile(Chart chart, Chart.Plot plot) {
    String puzzle = plot.puzzle().isEmpty() ? "" : ", " + plot.puzzle();
    String title = subject + ": " + chart.title().toLowerCase(Locale.ROOT) + puzzle;
    String names = plot.lines().stream().map(Chart.Line::name).collect(joining(", "));
    String words =
        "%s. %s against %s, for %s. %s"
            .formatted(title, plot.y().name(), plot.x().name(), names, plot.note());
    return new Tile(
        words.strip(), wrap(title, TITLE), new PlotPainter(plot, WIDTH), wrap(plot.note(), NOTE));
  }

  public String svg() {
    try {
      Document dom = DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
      SVGGeneratorContext context = SVGGeneratorContext.createDefault(dom);
      context.setComment(null);
      context.setPrecision(2);
      SVGGraphics2D graphics = new SVGGraphics2D(context, true);
      graphics.setSVGCanvasSize(new Dimension(width(), height()));
      paint(graphics);
      Element root = graphics.getRoot();
      root.setAttribute("viewBox", "0 0 " + width() + " " + height());
      root.insertBefore(dom.createElementNS(root.getNamespaceURI(), "desc"), root.getFirstChild())
          .setTextContent(description());
      root.insertBefore(dom.createElementNS(root.getNamespaceURI(), "title"), root.getFirstChild())
          .setTextContent(subject);
      StringWriter out = new StringWriter();
      // Batik's own writer adds a DOCTYPE, which sends XML parsers to the network.
      TransformerFactory.newInstance()
          .newTransformer()
          .transform(new DOMSource(root), new StreamResult(out));
      return out.toString();
    } catch (TransformerException | ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  public byte[] pdf() {
    // Or else PDFBox's logging finds Choco's SLF4J, which complains that it has no back end.
    System.setProperty(
        "org.apache.commons.logging.LogFactory", "org.apache.commons.logging.impl.LogFactoryImpl");
    try (PDDocument pdf = new PDDocument()) {
      PDPage page = new PDPage(new PDRectangle(width(), height()));
      pdf.addPage(page);
      pdf.getDocumentInformation().setTitle(subject);
      pdf.getDocumentInformation().setSubject(description());
      // Otherwise the identifier comes from the clock, and equal charts would differ.
      pdf.setDocumentId(0L);
      PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(pdf, width(), height());
      paint(graphics);
      graphics.dispose();
      try (PDPageContentStream content = new PDPageContentStream(pdf, page)) {
        content.drawForm(graphics.getXFormObject());
      }
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      // pdfLaTeX warns of a PDF that is newer than its own, as one with compressed objects is.
      pdf.save(out, CompressParameters.NO_COMPRESSION);
      return out.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String description() {
    return tiles.stream().map(Tile::words).collect(joining(" "));
  }

  private int width() {
    return columns * WIDTH;
  }

  private int height() {
    return (tiles.size() + columns - 1) / columns * tileHeight;
  }

  private void paint(Graphics2D picture) {
    picture.setColor(Color.WHITE);
    picture.fillRect(0, 0, width(), height());
    for (int at = 0; at < tiles.size(); at++) {
      Tile tile = tiles.get(at);
      Graphics2D graphics = (Graphics2D) picture.create();
      graphics.translate(at % columns * WIDTH, at / columns * tileHeight + MARGIN);
      write(graphics, tile.title);
      tile.plot.paint(graphics);
      graphics.translate(0, tile.plot.height());
      write(graphics, tile.note);
      graphics.dispose();
    }
  }

  private static List<TextLayout> wrap(String text, Font font) {
    List<TextLayout> lines = new ArrayList<>();
    if (!text.isEmpty()) {
      LineBreakMeasurer breaks =
          new LineBreakMeasurer(
              new AttributedString(text, Map.of(TextAttribute.FONT, font)).getIterator(),
              new FontRenderContext(null, true, true));
      while (breaks.getPosition() < text.length()) {
        lines.add(breaks.nextLayout(WIDTH - 2 * MARGIN));
      }
    }
    return lines;
  }

  /** Writes the lines, and moves the origin below them. */
  private static void write(Graphics2D graphics, List<TextLayout> lines) {
    graphics.setColor(Color.BLACK);
    for (TextLayout line : lines) {
      graphics.fill(
          line.getOutline(AffineTransform.getTranslateInstance(MARGIN, line.getAscent())));
      graphics.translate(0, heightOf(List.of(line)));
    }
  }

  private static int heightOf(List<TextLayout> lines) {
    return lines.stream()
        .mapToInt(line -> Math.round(line.getAscent() + line.getDescent()) + 2)
        .sum();
  }
}
