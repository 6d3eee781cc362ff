package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.compare.internal.check.BoardChecker;
import queenslab.compare.internal.entry.DefaultEngine;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.formats.BoardArt;
import queenslab.formats.BoardReader;
import queenslab.formats.TextFiles;

@Command(
    name = "check",
    description = "Verify boards that came from anywhere.",
    footer = {
      "  queens check boards.txt",
      "  python3 queens.py | queens check - --complete",
      "  queens check answers.txt --queen b4 --base 0"
    })
final class CheckCommand implements Callable<Integer> {
  private static final int MOST_SHOWN = 100;
  private static final int MOST_DRAWN = 3;
  private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);

  /** What the positions of a list stand for. */
  enum Orientation {
    ROWS,
    COLUMNS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Terminal terminal;
  private long problems;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Grids, matrices, lists, LeetCode JSON, FEN or MiniZinc output. - is standard input.")
  private String source = "";

  @Option(
      names = "-n",
      paramLabel = "N",
      converter = Values.Size.class,
      description = "The size that the boards should have. Default: that of the first.")
  private @Nullable Integer size;

  @Mixin private PuzzleOptions puzzleOptions = new PuzzleOptions();

  @Option(names = "--complete", description = "Name the boards that are missing, too.")
  private boolean complete;

  @Option(names = "--unique", description = "Take rotations and reflections as the same board.")
  private boolean unique;

  @Option(
      names = "--base",
      paramLabel = "0|1",
      converter = Base.class,
      description = "What the lists count from. Default: worked out from the file.")
  private @Nullable Integer base;

  @Option(
      names = "--orientation",
      paramLabel = "WHAT",
      description =
          "rows: a list gives each row's column (default). columns: it gives each column's row.")
  private Orientation orientation = Orientation.ROWS;

  @Mixin private LimitOptions limits = new LimitOptions();

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Optional<Puzzle> stated =
        size != null
            ? Optional.of(puzzleOptions.puzzle(size, terminal))
            : puzzleOptions.fromFile(terminal).map(puzzleOptions.givens()::addTo);
    BoardChecker checker =
        new BoardChecker(
            n -> stated.orElseGet(() -> puzzleOptions.givens().addTo(Puzzle.of(n))),
            unique,
            this::show);
    BoardReader.Summary summary = read(stated, checker);
    Puzzle puzzle =
        checker
            .puzzle()
            .or(() -> stated.filter(known -> complete))
            .orElseThrow(
                () ->
                    new BadInputException(
                        name()
                            + ": no boards found"
                            + (summary.skipped() > 0
                                ? ", only text such as " + summary.firstSkipped()
                                : "")
                            + ". To check that there should be none, give -n N --complete."));
    terminal.print(
        "Read "
            + name()
            + " as "
            + (summary.forms().isEmpty() ? "no boards" : String.join(" and ", summary.forms()))
            + ", for n = "
            + puzzle.size()
            + ".\n");
    if (summary.skipped() > 0) {
      terminal.print(
          "Skipped "
              + Text.count(summary.skipped(), "heading")
              + ", starting with "
              + summary.firstSkipped()
              + ".\n");
    }
    terminal.print(
        Text.count(checker.distinct() + checker.invalid() + checker.repeats(), "board")
            + ": "
            + Text.number(checker.distinct())
            + " valid, "
            + Text.number(checker.invalid())
            + " invalid, "
            + Text.number(checker.repeats())
            + " repeated.\n");
    int completeness = complete ? nameMissing(puzzle, checker) : Exit.DONE;
    return problems > 0 ? Exit.WRONG : completeness;
  }

  private BoardReader.Summary read(Optional<Puzzle> stated, BoardChecker checker)
      throws IOException {
    BoardReader.Options options =
        new BoardReader.Options(
            stated.map(puzzle -> OptionalInt.of(puzzle.size())).orElse(OptionalInt.empty()),
            base == null ? OptionalInt.empty() : OptionalInt.of(base),
            orientation == Orientation.COLUMNS);
    terminal.ifStuck(
        () ->
            terminal.note(
                "Interrupted, after " + Text.count(checker.distinct(), "valid board") + "."));
    BoardReader.Summary summary;
    try (InputStream in = source.equals("-") ? terminal.in() : TextFiles.open(Path.of(source))) {
      summary = BoardReader.read(name(), in, options, checker::check);
    }
    // A lone number is a count or a heading, unless it is all there is and fits the board of one
    // square.
    boolean oneSquare =
        checker.puzzle().isEmpty()
            && options.size().orElse(1) == 1
            && summary.skipped() == 1
            && summary.loneNumbers().equals(List.of("1"));
    return oneSquare
        ? BoardReader.read(
            name(), new ByteArrayInputStream("[1]".getBytes(UTF_8)), options, checker::check)
        : summary;
  }

  private String name() {
    return source.equals("-") ? "standard input" : Text.printable(source);
  }

  private void show(BoardChecker.Problem problem) {
    if (++problems <= MOST_SHOWN) {
      terminal.print(
          name()
              + ", line "
              + problem.line()
              + ": "
              + problem.message()
              + "\n"
              + (problems <= MOST_DRAWN ? BoardArt.text(problem.drawing(), "   ") : ""));
    } else if (problems == MOST_SHOWN + 1) {
      terminal.print("Further problems are only counted.\n");
    }
  }

  private int nameMissing(Puzzle puzzle, BoardChecker checker) {
    Task task = new Task(puzzle, Goal.BOARDS, unique);
    AtomicLong missing = new AtomicLong();
    Outcome outcome =
        Contender.parse(DefaultEngine.forSolve(task).get(0))
            .run(
                task,
                limits.limits(terminal).withTime(limits.time().orElse(DEFAULT_TIME_LIMIT)),
                board -> {
                  if (!checker.contains(board) && missing.incrementAndGet() <= MOST_SHOWN) {
                    terminal.print("missing: " + board + "\n");
                  }
                });
    String listed = missing.get() > MOST_SHOWN ? " The first " + MOST_SHOWN + " are listed." : "";
    if (!outcome.isComplete()) {
      terminal.print(
          LimitOptions.why(outcome.reason())
              + ", with at least "
              + Text.count(missing.get(), "board")
              + " missing."
              + listed
              + "\n");
    } else {
      terminal.print(
          missing.get() == 0
              ? "Complete: none is missing.\n"
              : Text.number(missing.get())
                  + " of "
                  + Text.count(outcome.found(), "board")
                  + " missing (columns from 1)."
                  + listed
                  + "\n");
    }
    return missing.get() > 0 ? Exit.WRONG : outcome.isComplete() ? Exit.DONE : Exit.INCONCLUSIVE;
  }

  static final class Base extends Values.Between {
    Base() {
      super(0, 1);
    }
  }
}
