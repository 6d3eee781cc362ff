package queenslab.cli.command;

import java.io.IOException;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.option.PuzzleOptions;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Puzzle;
import queenslab.formats.export.Exporter;

/** {@code queens export}. */
@Command(
    name = "export",
    description = "Write a puzzle for MiniZinc or a SAT solver.",
    footer = {
      "  queens export 8 --format minizinc > q.mzn && minizinc -a q.mzn",
      "  queens export --file puzzle.param --format dimacs | cadical"
    })
public final class ExportCommand implements Subcommand {
  /** The languages. */
  enum Language {
    MINIZINC,
    DIMACS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Mixin private PuzzleOptions.WithSize puzzleOptions = new PuzzleOptions.WithSize();

  @Option(
      names = "--format",
      required = true,
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}.")
  private Language language = Language.MINIZINC;

  @Override
  public int run(Terminal terminal) {
    Puzzle puzzle = puzzleOptions.puzzle(terminal);
    try {
      switch (language) {
        case MINIZINC -> Exporter.miniZinc(puzzle, terminal.out());
        case DIMACS -> Exporter.dimacs(puzzle, terminal.out());
      }
    } catch (IOException e) {
      throw new Terminal.OutputFailed(e);
    }
    return Exit.DONE;
  }
}
