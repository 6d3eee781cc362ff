package queenslab.cli.command;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.Generator;
import queenslab.tools.generate.RandomPuzzles;

/** {@code queens generate}. */
@Command(
    name = "generate",
    description = "Make seeded random puzzles, as .param files.",
    footer = {
      "  queens generate completion 12 --givens 4 > puzzle.param",
      "  queens generate blocked 20 --givens 220..320:10 --instances 10 -o puzzles"
    })
public final class GenerateCommand implements Subcommand {

  @Parameters(index = "0", paramLabel = "KIND", description = "${COMPLETION-CANDIDATES}.")
  private Generator kind = Generator.BLOCKED;

  @Parameters(
      index = "1",
      paramLabel = "N",
      converter = Values.Size.class,
      description = "The board's size.")
  private int size;

  @Option(
      names = "--givens",
      required = true,
      paramLabel = "K",
      description = "How many queens, squares or diagonals. May be a range.")
  private Values.Range givens = new Values.Range(List.of());

  @Option(
      names = "--seed",
      paramLabel = "S",
      converter = Seed.class,
      description = "The first seed. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--instances",
      paramLabel = "M",
      converter = Values.Positive.class,
      description = "How many puzzles for each K, with seeds counting up. Default: 1.")
  private long instances = 1;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description = "A .param file for one puzzle, or a folder.")
  @Output(OutputKind.SOURCE)
  private @Nullable Path output;

  @Override
  public int run(Terminal terminal) {
    RandomPuzzles puzzles = new RandomPuzzles(kind, size, givens.values(), seed, instances);
    if (output == null) {
      terminal.print(puzzles.only());
    } else if (output.toString().endsWith(".param")) {
      AtomicFiles.saveNew(Map.of(output, puzzles.only()));
    } else {
      puzzles.saveIn(output);
      terminal.note("Wrote " + Text.count(puzzles.size(), "puzzle") + " to " + output + ".");
    }
    return Exit.DONE;
  }

  static final class Seed implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Values.whole(text, 0, Long.MAX_VALUE - RandomPuzzles.MOST);
    }
  }
}
