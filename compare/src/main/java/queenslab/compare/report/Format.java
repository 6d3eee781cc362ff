package queenslab.compare.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Locale;
import queenslab.compare.check.Verdict;
import queenslab.compare.report.chart.ChartPicture;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.report.document.LatexRenderer;
import queenslab.compare.report.document.MarkdownRenderer;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.ResultsFile;
import queenslab.core.BadInputException;

/** The forms that a report can take. Each is a pure function of the results. */
public enum Format {
  TABLE("txt"),
  MARKDOWN("md|markdown"),
  CSV("csv"),
  LATEX("tex"),
  JSON("json"),
  HTML("html|htm"),
  SVG("svg"),
  PDF("pdf");

  private final String endings;

  Format(String endings) {
    this.endings = endings;
  }

  public static Format of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    for (Format format : values()) {
      if (name.matches("(?s).*\\.(" + format.endings + ")")) {
        return format;
      }
    }
    throw new BadInputException(
        "cannot tell the format of %s. Its name must end in .txt, .md, .csv, .tex, .json, .html, .svg or .pdf."
            .formatted(file));
  }

  /** The report as text, which any format but PDF is. */
  public String render(Report report) {
    return render(report, "queens");
  }

  /** What a file of this name is to hold. */
  public static byte[] render(Report report, Path file) {
    String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    return of(file) == PDF ? picture(report).pdf() : of(file).render(report, name).getBytes(UTF_8);
  }

  private static ChartPicture picture(Report report) {
    String doubt = report.verdict().kind() == Verdict.Kind.DISAGREE ? " (verdict: disagree)" : "";
    return new ChartPicture(report.title() + doubt, new Charts(report).forFile());
  }

  private String render(Report report, String name) {
    Outline outline = new Outline(report);
    return switch (this) {
      case TABLE -> TextRenderer.render(outline.brief(), false);
      case MARKDOWN -> MarkdownRenderer.render(outline.full());
      case CSV -> CsvReport.render(report);
      case LATEX -> LatexRenderer.render(outline.tables(), name);
      case JSON -> ResultsFile.toJson(report.results());
      case SVG -> picture(report).svg();
      case PDF -> throw new IllegalStateException("a PDF is not text");
      case HTML -> HtmlRenderer.render(outline.full());
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
