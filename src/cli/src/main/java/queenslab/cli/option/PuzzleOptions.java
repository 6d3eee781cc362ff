package queenslab.cli.option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.cli.terminal.Terminal;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.internal.board.OpenSquares;
import queenslab.formats.TextFiles;
import queenslab.formats.puzzle.PuzzleFiles;

/** The options that describe one puzzle. */
public class PuzzleOptions {
  private static final int LONGEST_INPUT = 200;
  private static final String NO_INPUT =
      "standard input is empty. Give n as an argument, as in `queens count 8`, or on standard"
          + " input.";

  @Mixin private Givens givens = new Givens();

  @Option(
      names = "--file",
      paramLabel = "PATH",
      description = "Read the puzzle from a .param, .dzn, ASP, FEN or grid file.")
  private @Nullable Path file;

  @Option(
      names = "--diagonals",
      paramLabel = "D",
      converter = Diagonals.class,
      description = "Take the first D diagonals of an excluded-diagonals file.")
  private @Nullable Integer diagonals;

  /** The same options, with the size as an argument. */
  public static final class WithSize extends PuzzleOptions {
    @Parameters(
        arity = "0..1",
        paramLabel = "N",
        converter = Values.Size.class,
        description =
            "The board's size. With neither N nor --file, it is read from standard input.")
    private @Nullable Integer size;

    public Puzzle puzzle(Terminal terminal) {
      return puzzle(null, terminal);
    }

    public Puzzle puzzle(@Nullable Integer implied, Terminal terminal) {
      return puzzle(size, implied, terminal);
    }
  }

  /**
   * The puzzle of the file or of the size, with a note if its givens rule out every board.
   *
   * @param implied the size that another option implies
   */
  public Puzzle puzzle(@Nullable Integer size, @Nullable Integer implied, Terminal terminal) {
    Integer n = size != null ? size : implied;
    Puzzle base = fromFile(terminal).orElseGet(() -> Puzzle.of(n != null ? n : askSize(terminal)));
    if (size != null && size != base.size()) {
      throw new BadInputException(
          "N is " + size + ", but " + file + " has n = " + base.size() + ". Leave N out.");
    }
    Puzzle puzzle = givens.addTo(base);
    OpenSquares.reduced(puzzle)
        .contradiction()
        .ifPresent(why -> terminal.note("No solution, because " + why + "."));
    return puzzle;
  }

  public Givens givens() {
    return givens;
  }

  public Optional<Puzzle> fromFile(Terminal terminal) {
    if (file == null) {
      if (diagonals != null) {
        throw new BadInputException("--diagonals needs --file");
      }
      return Optional.empty();
    }
    PuzzleFiles.Reading reading =
        PuzzleFiles.read(file, diagonals == null ? OptionalInt.empty() : OptionalInt.of(diagonals));
    reading.notes().forEach(terminal::note);
    return Optional.of(reading.puzzle());
  }

  private static int askSize(Terminal terminal) {
    if (System.getProperty("queens.screens", "").contains("in")) {
      terminal.status("n = ");
    }
    try {
      Optional<String> line = TextFiles.firstLine(terminal.in(), LONGEST_INPUT);
      return new Values.Size().convert(line.orElseThrow(() -> new BadInputException(NO_INPUT)));
    } catch (Values.Refused e) {
      throw new BadInputException("n " + e.getMessage());
    } catch (IOException e) {
      throw new BadInputException("cannot read standard input: " + TextFiles.cause(e));
    }
  }

  static final class Diagonals extends Values.Between {
    Diagonals() {
      super(0, Integer.MAX_VALUE);
    }
  }
}
