package queenslab.compare.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.report.document.LatexRenderer;
import queenslab.compare.report.document.MarkdownRenderer;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.ResultsFile;
import queenslab.core.BadInputException;

/** The forms that a report can take. Each is a pure function of the results. */
public enum Format {
  TABLE("txt"),
  MARKDOWN("md", "markdown"),
  CSV("csv"),
  LATEX("tex"),
  JSON("json"),
  HTML("html", "htm");

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> extensions;

  Format(String... extensions) {
    this.extensions = List.of(extensions);
  }

  public static Format of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(
            format ->
                format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension)))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "cannot tell the format of "
                        + file
                        + ". Its name must end in .txt, .md, .csv, .tex, .json or .html."));
  }

  public String render(Report report) {
    return render(report, "queens");
  }

  /** What a file of this name is to hold. */
  public static String render(Report report, Path file) {
    return of(file)
        .render(report, String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
  }

  private String render(Report report, String name) {
    Outline outline = new Outline(report);
    return switch (this) {
      case TABLE -> TextRenderer.render(outline.brief(), false);
      case MARKDOWN -> MarkdownRenderer.render(outline.full());
      case CSV -> CsvReport.render(report);
      case LATEX -> LatexRenderer.render(outline.tables(), name);
      case JSON -> ResultsFile.toJson(report.results());
      case HTML -> HtmlRenderer.render(outline.full());
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
