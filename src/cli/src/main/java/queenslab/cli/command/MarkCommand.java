package queenslab.cli.command;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import queenslab.cli.option.AssignmentFile;
import queenslab.cli.option.GradebookOptions;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.option.OutputWriter;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Progress;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.report.document.HtmlRenderer;
import queenslab.compare.report.document.TextRenderer;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.gradebook.Grade;
import queenslab.coursework.handin.Download;
import queenslab.coursework.handin.Layout;
import queenslab.coursework.handin.Unpacker;
import queenslab.coursework.marks.Feedback;
import queenslab.coursework.marks.GraderFormats;
import queenslab.coursework.marks.Mark;
import queenslab.coursework.marks.MarkSheet;
import queenslab.coursework.marks.Marker;
import queenslab.coursework.marks.Result;
import queenslab.coursework.sandbox.Sandbox;
import queenslab.coursework.source.Language;
import queenslab.coursework.source.SourceFolder;

/** {@code queens mark}. */
@Command(
    name = "mark",
    description = "Mark a class's work, with one row for each student.",
    footer = {
      "  queens mark download.zip --assignment lab.toml -o marks.csv --feedback feedback.zip",
      "  queens mark submissions -n 4..10 --require-boards",
      "  queens mark queens.py -o results.json",
      "",
      "Each run has 10s unless --time-limit says otherwise. It exits 0 only if all are right."
    })
public final class MarkCommand implements Subcommand {

  private static final Map<String, Function<MarkSheet, String>> FORMATS =
      Map.of(
          "csv", GraderFormats::csv,
          "html", sheet -> HtmlRenderer.render(sheet.document()),
          "xml", GraderFormats::junit,
          "json", GraderFormats::gradescope);

  @Parameters(
      paramLabel = "SUBMISSIONS",
      description =
          "A zip or a folder, from Moodle, Canvas or Blackboard or with a file or a folder for each"
              + " student. Or one file.")
  private Path source = Path.of("");

  @Option(
      names = "--assignment",
      paramLabel = "FILE.toml",
      description = "The exercises to mark. Without it, the options below say what is asked.")
  private @Nullable Path assignment;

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
      description = "Processor time for one student at one size, as in 500ms, 10s or 2m.")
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

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = CompareCommand.Heap.class,
      description = "The most that a student's process may use, as in 512m. Default: 1g.")
  private @Nullable String memory;

  @Option(names = "--no-sandbox", description = "Run students' code with your own rights.")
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

  @Spec private @Nullable CommandSpec spec;

  @Mixin private GradebookOptions gradebook = new GradebookOptions();

  private @Nullable Integer exit;

  @Override
  public int run(Terminal terminal) {
    check();
    try (Unpacker unpacker = new Unpacker()) {
      List<Exercise> exercises = exercises();
      Download download = read(unpacker, exercises);
      terminal.note(download.summary());
      gradebook.check(download);

      Marker marker = new Marker(download.students(), exercises, sandbox(), terminal::interrupted);
      terminal.ifStuck(() -> publish(marker.sheet(), terminal));
      return publish(markWithProgress(marker, download.students().size(), terminal), terminal);
    }
  }

  private static MarkSheet markWithProgress(Marker marker, int students, Terminal terminal) {
    try (Progress progress = new Progress(terminal, 0, students)) {
      AtomicInteger done = new AtomicInteger();
      progress.show(0, "");
      return marker.markAll(student -> progress.show(done.incrementAndGet(), student.name()));
    }
  }

  /** Before any work, so that none is lost. */
  private void check() {
    if (requireBoards && goal == Goal.COUNT) {
      throw new BadInputException("--require-boards cannot go with --goal count");
    }
    if (noSandbox && memory != null) {
      throw new BadInputException(
          "--memory is a limit of the sandbox, so it cannot go with --no-sandbox");
    }
    for (Path file : outputs) {
      if (!FORMATS.containsKey(extension(file))) {
        throw new BadInputException(
            "cannot tell the format of " + file + ". It must end in .csv, .html, .xml or .json.");
      }
    }
  }

  private List<Exercise> exercises() {
    if (assignment == null) {
      return List.of(Exercise.firstLook(sizes.values(), goal, timeLimit, requireBoards));
    }
    for (String option : List.of("-n", "--goal", "--time-limit", "--require-boards")) {
      if (requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(
            option + " cannot go with --assignment, which says what is asked");
      }
    }
    return AssignmentFile.read(assignment).exercises();
  }

  private Download read(Unpacker unpacker, List<Exercise> exercises) {
    Predicate<String> wanted = name -> exercises.stream().anyMatch(one -> one.wants(name));
    Download download = Download.of(source, layout, wanted, unpacker);
    if (download.students().size() > 1
        && outputs.stream().anyMatch(file -> extension(file).equals("json"))) {
      throw new BadInputException(
          "Gradescope's .json is for one submission, and %s has %d. For a class, write .csv or .xml. For one student's files, give --layout single."
              .formatted(source, download.students().size()));
    }
    if (Download.isOneFile(source)
        && Language.of("" + source).isPresent()
        && !Download.isNamedByCourseSystem(source)) {
      SourceFolder.addHelpers(source, download.students().get(0).folder());
    }
    return download;
  }

  private Sandbox sandbox() {
    String size = memory == null ? "1g" : memory.toLowerCase(Locale.ROOT);
    long bytes = Long.parseLong(size.replaceFirst(".$", "")) << (size.endsWith("g") ? 30 : 20);
    return noSandbox ? Sandbox.none() : Sandbox.open(bytes, source);
  }

  /** Writes every output once, and gives the exit code. One that fails does not cost the others. */
  private synchronized int publish(MarkSheet sheet, Terminal terminal) {
    if (exit != null) {
      return exit;
    }
    if (terminal.interrupted()) {
      terminal.note("Interrupted. The rows that say `pending` were not finished.");
    }

    OutputWriter writer = new OutputWriter(terminal);
    for (Path file : outputs) {
      Function<MarkSheet, String> format = requireNonNull(FORMATS.get(extension(file)));
      writer.write(file, place -> AtomicFiles.save(place, format.apply(sheet)));
    }
    if (feedback != null) {
      writer.write(feedback, place -> Feedback.write(sheet, place));
    }
    Function<Mark, Grade> grade =
        mark -> new Grade(mark.student().name(), mark.student().id(), mark.score());
    gradebook.write(sheet.marks().stream().map(grade).toList(), writer, terminal);
    exit = exitCode(sheet, writer.failed());
    // One hand-in for an assignment is most likely a student's check of their own work.
    boolean own = assignment != null && sheet.marks().size() == 1;
    terminal.print(
        TextRenderer.render(
            own ? Feedback.page(sheet.marks().get(0)) : sheet.document(), terminal.colour()));
    terminal.flush();

    return exit;
  }

  private static int exitCode(MarkSheet sheet, boolean unwritten) {
    if (sheet.any(result -> result.standing() == Result.Standing.FAILED)) {
      return Exit.WRONG;
    }
    if (unwritten
        || sheet.any(result -> result == Result.BAD_INPUT || result == Result.NOT_UNDERSTOOD)) {
      return Exit.BAD_INPUT;
    }
    return sheet.any(result -> result != Result.RIGHT) ? Exit.INCONCLUSIVE : Exit.DONE;
  }

  private static String extension(Path file) {
    return FilenameUtils.getExtension("" + file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
