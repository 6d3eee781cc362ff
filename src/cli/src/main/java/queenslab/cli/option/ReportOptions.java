package queenslab.cli.option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.report.Format;
import queenslab.compare.report.Layout;
import queenslab.compare.report.Metric;
import queenslab.compare.report.Outline;
import queenslab.compare.report.Report;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.compare.results.UnfinishedFiles;
import queenslab.core.BadInputException;
import queenslab.core.internal.engine.Contenders;

/** The options that say where a report goes, and the writing of it. */
public final class ReportOptions {
  private static final String NEXT = "queens compare choco:fc,bc,ac -n 8..11 --metric failures";

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "For standard output: table, markdown, csv, latex, json, html or svg.")
  private @Nullable Format format;

  @Option(
      names = "--metric",
      paramLabel = "METRIC",
      split = ",",
      description = "Show contenders by size, in one table of any of: ${COMPLETION-CANDIDATES}.")
  private List<Metric> metrics = new ArrayList<>();

  @Option(
      names = "--transpose",
      negatable = true,
      description = "Put n down the side of the table. With no-, put n or the files across.")
  private @Nullable Boolean transpose;

  @Option(
      names = "--name",
      paramLabel = "CONTENDER=NAME",
      description = "Call a contender by a name of your choice. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Also write a report. Its ending chooses the format: html, json, csv, md, tex or txt, or"
              + " svg or pdf for a chart. May be repeated.")
  @Output(OutputKind.REPORT)
  private List<Path> outputs = new ArrayList<>();

  public List<Path> outputs() {
    return outputs;
  }

  public boolean shapesReport() {
    return format != null || !layout().equals(Layout.DEFAULT) || !names.isEmpty();
  }

  /** Whether the report is to show times, as a CSV file's row for each cell does. */
  public boolean wantsTime() {
    boolean csv =
        format == Format.CSV || outputs.stream().anyMatch(file -> Format.of(file) == Format.CSV);
    return layout().wantsTime() || (csv && !Boolean.TRUE.equals(transpose));
  }

  public Names names() {
    return new Names(names);
  }

  public Layout layout() {
    return new Layout(metrics, Optional.ofNullable(transpose));
  }

  public List<Path> jsonOutputs() {
    return outputs.stream().filter(file -> Format.of(file) == Format.JSON).toList();
  }

  /** Before any work: each output must have a format. */
  public void check() {
    if (format == Format.PDF) {
      throw new BadInputException("a PDF is not text, so it needs a file: use -o chart.pdf");
    }
    outputs.forEach(Format::of);
  }

  /** Writes every output, and returns the exit code. */
  public int publish(Results results, Terminal terminal) {
    Report report = new Report(results, layout());
    OutputWriter writer = new OutputWriter(terminal);
    for (Path file : outputs) {
      Consumer<Path> save = place -> AtomicFiles.save(place, Format.render(report, file));
      if (Format.of(file) != Format.JSON) {
        writer.write(file, save);
      } else if (results.forksOwed() > 0) {
        writer.writeAt(UnfinishedFiles.placeFor(results, file), file, save);
      } else {
        writer.writeAt(
            file, file, save.andThen(saved -> UnfinishedFiles.removeCopies(results, saved)));
      }
    }
    if (writer.failed()) {
      rescue(results, terminal);
    }
    try {
      print(report, terminal);
    } catch (Terminal.OutputFailed e) {
      rescue(results, terminal);
      throw e;
    }
    int code = Exit.of(report.verdict());
    return writer.failed() && code != Exit.WRONG ? Exit.BAD_INPUT : code;
  }

  /** A format that is meant for programs gets the verdict beside it. */
  private void print(Report report, Terminal terminal) {
    if (format == null || format == Format.TABLE) {
      terminal.print(TextRenderer.render(screen(report), terminal.colour()));
      terminal.flush();
    } else {
      terminal.print(format.render(report));
      terminal.flush();
      Document verdict = new Document("", List.of(new Outline(report).verdict()));
      terminal.note(TextRenderer.render(verdict, false));
    }
  }

  /** Plain {@code compare} is most people's first command, so its report explains itself. */
  private Document screen(Report report) {
    Experiment experiment = report.results().experiment();
    List<String> entered = experiment.contenders().stream().map(NamedContender::name).toList();
    boolean plain =
        !shapesReport()
            && entered.equals(ContenderOptions.USUAL)
            && experiment.instances().size() > 1
            && !experiment.hasFiles()
            && experiment.objective() == null;
    return plain
        ? new Outline(report).overview(name -> Contenders.engine(name).summary(), NEXT)
        : new Outline(report).brief();
  }

  /**
   * Puts the results somewhere else, and failing that on standard error, so that no cell is lost.
   */
  private static void rescue(Results results, Terminal terminal) {
    String json = ResultsFile.toJson(results);
    try {
      Path spare = Files.createTempFile("queens-results-", ".json");
      AtomicFiles.save(spare, json);
      terminal.note(
          "The results are safe in " + spare + ". `queens report` makes any format from them.");
    } catch (IOException | BadInputException e) {
      terminal.note(
          "The results could not be saved anywhere, so here they are, for `queens report`:\n"
              + json);
    }
  }
}
