package queenslab.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.option.OutputWriter;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Progress;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.Comparison;
import queenslab.compare.report.document.Document;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.HandIn;
import queenslab.compare.results.Results;
import queenslab.compare.worker.Sandbox;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.coursework.Marking;
import queenslab.coursework.handin.Download;
import queenslab.coursework.handin.Layout;
import queenslab.coursework.handin.SourceFiles;
import queenslab.coursework.handin.Unpacker;
import queenslab.coursework.marks.MarkSheet;
import queenslab.formats.TextFiles;

/** {@code queens mark}. */
@Command(
    name = "mark",
    description = "Mark a class's work, with one row for each student.",
    footer = {
      "  queens mark download.zip -o marks.csv -o marks.html --feedback feedback.zip",
      "  queens mark submissions -n 4..10 --require-boards",
      "  queens mark queens.py -o results.json",
      "",
      "Each run has 10s unless --time-limit says otherwise. It exits 0 only if all are right."
    })
public final class MarkCommand implements Callable<Integer> {

  private static final Map<String, Function<MarkSheet, String>> FORMATS =
      Map.of(
          "csv", MarkSheet::csv,
          "html", sheet -> HtmlRenderer.render(sheet.document()),
          "xml", MarkSheet::junit,
          "json", MarkSheet::gradescope);

  private final Terminal terminal;

  @Parameters(
      paramLabel = "SUBMISSIONS",
      description =
          "A zip or a folder, from Moodle, Canvas or Blackboard or with a file or a folder for each"
              + " student. Or one file.")
  private Path source = Path.of("");

  @Option(
      names = "-n",
      paramLabel = "SIZES",
      converter = Values.Sizes.class,
      description = "8, 4..12 or 4,6,8. Default: 4..8.")
  private Values.Range sizes = new Values.Range(List.of(4, 5, 6, 7, 8));

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description = "${COMPLETION-CANDIDATES}. Default: boards.")
  private Goal goal = Goal.BOARDS;

  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "For one student at one size, as in 500ms, 10s or 2m.")
  private Duration timeLimit = Duration.ofSeconds(10);

  @Option(
      names = "--require-boards",
      description = "Fail work that gives only counts, which may come from a table.")
  private boolean requireBoards;

  @Option(
      names = "--layout",
      paramLabel = "LAYOUT",
      description = "How to tell whose files are whose: ${COMPLETION-CANDIDATES}.")
  private @Nullable Layout layout;

  @Option(names = "--no-sandbox", description = "Do without bubblewrap, even where it works.")
  private boolean noSandbox;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description =
          "Also write a .csv, a .html, JUnit's .xml, or for one submission Gradescope's .json. May"
              + " be repeated.")
  @Output(OutputKind.MARKS)
  private List<Path> outputs = new ArrayList<>();

  @Option(
      names = "--feedback",
      paramLabel = "FOLDER|FILE.zip",
      description = "Write a page for each student. Moodle takes the zip back.")
  @Output(OutputKind.FEEDBACK)
  private @Nullable Path feedback;

  private @Nullable Integer exit;

  public MarkCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    check();
    try (Unpacker unpacker = new Unpacker()) {
      List<SourceFiles> download = read(unpacker);
      Marking marking =
          new Marking(
              download, new Marking.Assignment(sizes.values(), goal, timeLimit), sandbox(download));
      Results results;
      try (Progress progress = new Progress(terminal, 0, marking.start().forksOwed())) {
        results = marking.complete(terminal::interrupted, follower(progress));
      }
      return publish(results);
    }
  }

  /** Before any work, so that none is lost. */
  private void check() {
    if (requireBoards && goal == Goal.COUNT) {
      throw new BadInputException("--require-boards cannot go with --goal count");
    }
    for (Path file : outputs) {
      if (!FORMATS.containsKey(extension(file))) {
        throw new BadInputException(
            "cannot tell the format of " + file + ". It must end in .csv, .html, .xml or .json.");
      }
    }
  }

  private List<SourceFiles> read(Unpacker unpacker) {
    boolean forOne = outputs.stream().anyMatch(file -> extension(file).equals("json"));
    Download download = Download.of(source, layout, name -> false, unpacker);
    if (forOne && download.students().size() > 1) {
      throw new BadInputException(
          "Gradescope's .json is for one submission, and %s has %d. For a class, write .csv or .xml."
              .formatted(source, download.students().size()));
    }
    terminal.note(download.summary());
    return download.students().stream()
        .map(student -> SourceFiles.of(student, Download.isOneFile(source)))
        .toList();
  }

  private List<String> sandbox(List<SourceFiles> download) {
    if (noSandbox) {
      return List.of();
    }
    List<String> sandbox = Marking.sandbox(download, source);
    Optional<String> failure = Sandbox.failure(sandbox);
    failure.ifPresent(
        why ->
            terminal.note(
                "Warning: there is no sandbox, because "
                    + why
                    + ". Students' code runs with your rights, so it can reach your files and the"
                    + " network."));
    return failure.isEmpty() ? sandbox : List.of();
  }

  private Comparison.Observer follower(Progress progress) {
    progress.show(0, "");
    return (results, update) -> {
      terminal.ifStuck(() -> publish(results));
      HandIn handIn = requireNonNull(results.contender(update.contender()).handIn());
      progress.show(results.cells().size(), handIn.student());
    };
  }

  /** Writes every output once, and gives the exit code. One that fails does not cost the others. */
  private synchronized int publish(Results results) {
    if (exit != null) {
      return exit;
    }
    if (terminal.interrupted()) {
      terminal.note("Interrupted. The rows that say `pending` were not finished.");
    }
    MarkSheet sheet = new MarkSheet(results, requireBoards);
    OutputWriter writer = new OutputWriter(terminal);
    for (Path file : outputs) {
      Function<MarkSheet, String> format = requireNonNull(FORMATS.get(extension(file)));
      writer.write(file, place -> AtomicFiles.save(place, format.apply(sheet)));
    }
    if (feedback != null) {
      writer.write(feedback, place -> writeFeedback(sheet, place));
    }
    boolean bad = writer.failed() || (!sheet.allRight() && sheet.verdict().badInput());
    int code = bad ? Exit.BAD_INPUT : sheet.allRight() ? Exit.DONE : Exit.INCONCLUSIVE;
    exit = sheet.anyFailed() ? Exit.WRONG : code;
    try {
      terminal.print(TextRenderer.render(sheet.document(), terminal.colour()));
      terminal.flush();
    } catch (Terminal.OutputFailed e) {
      // A reader that has seen enough does not turn a failure into a success.
      if (!e.readerLeft()) {
        throw e;
      }
    }
    return exit;
  }

  private static void writeFeedback(MarkSheet sheet, Path place) {
    boolean zipped = extension(place).equals("zip");
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, Document> page : sheet.feedback().entrySet()) {
        String html = HtmlRenderer.render(page.getValue());
        if (zipped) {
          zip.putNextEntry(new ZipEntry(page.getKey() + "/" + Download.FEEDBACK_PAGE));
          zip.write(html.getBytes(UTF_8));
        } else {
          Files.writeString(
              Files.createDirectories(place.resolve(page.getKey())).resolve(Download.FEEDBACK_PAGE),
              html);
        }
      }
    } catch (IOException e) {
      throw new BadInputException("cannot write " + place + ": " + TextFiles.cause(e));
    }
    if (zipped) {
      AtomicFiles.save(place, bytes.toByteArray());
    }
  }

  private static String extension(Path file) {
    return FilenameUtils.getExtension("" + file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
