package queenslab.cli.command;

import static queenslab.core.StopReason.CANCELLED;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.option.PuzzleOptions;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Puzzle;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;
import queenslab.formats.boards.BoardReader;
import queenslab.tools.checkfile.BoardFileCheck;

/** {@code queens check}. */
@Command(
    name = "check",
    description = "Verify boards that came from anywhere.",
    footer = {
      "  queens check boards.txt",
      "  python3 queens.py | queens check - --complete",
      "  queens check answers.txt --queen b4 --base 0"
    })
public final class CheckCommand implements Subcommand {

  /** What the positions of a list stand for. */
  enum Orientation {
    ROWS,
    COLUMNS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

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

  @Override
  public int run(Terminal terminal) throws IOException {
    Optional<Puzzle> stated =
        size != null
            ? Optional.of(puzzleOptions.puzzle(size, null, terminal))
            : puzzleOptions.fromFile(terminal).map(puzzleOptions.givens()::addTo);
    String name = source.equals("-") ? "standard input" : Text.printable(source);
    BoardFileCheck.Request request =
        new BoardFileCheck.Request(
            name,
            new BoardReader.Options(
                stated.map(puzzle -> OptionalInt.of(puzzle.size())).orElse(OptionalInt.empty()),
                base == null ? OptionalInt.empty() : OptionalInt.of(base),
                orientation == Orientation.COLUMNS),
            n -> stated.orElseGet(() -> puzzleOptions.givens().addTo(Puzzle.of(n))),
            unique,
            complete,
            limits.limits(terminal).withTime(limits.timeOrMinute()));
    CheckPrinter printer = new CheckPrinter(terminal, name);
    BoardFileCheck check = new BoardFileCheck(request, printer);
    terminal.ifStuck(
        () -> terminal.note(LimitOptions.after(CANCELLED, check.validSoFar(), "valid board")));
    try (InputStream in = source.equals("-") ? terminal.in() : TextFiles.open(Path.of(source))) {
      return printer.finish(check.run(TextFiles.decode(in)));
    }
  }

  static final class Base extends Values.Between {
    Base() {
      super(0, 1);
    }
  }
}
