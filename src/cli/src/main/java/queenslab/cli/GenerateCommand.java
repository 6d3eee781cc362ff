package queenslab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.compare.internal.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.Generator;
import queenslab.formats.TextFiles;

@Command(
    name = "generate",
    description = "Make seeded random puzzles, as .param files.",
    footer = {
      "  queens generate completion 12 --givens 4 > puzzle.param",
      "  queens generate blocked 20 --givens 220..320:10 --instances 10 -o puzzles"
    })
final class GenerateCommand implements Callable<Integer> {
  private static final int MOST_FILES = 10_000;

  private final Terminal terminal;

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
  private @Nullable Path output;

  GenerateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    int n = size;
    List<Integer> counts = givens.values();
    long firstSeed = seed;
    long each = instances;
    if (each > MOST_FILES / counts.size()) {
      throw new BadInputException(
          "--instances may be at most "
              + Text.number(MOST_FILES / counts.size())
              + ", not "
              + each);
    }
    if (output == null || output.toString().endsWith(".param")) {
      if (each * counts.size() > 1) {
        throw new BadInputException("several puzzles need a folder: add -o FOLDER");
      }
      String puzzle = kind.generate(n, counts.get(0), firstSeed);
      if (output == null) {
        terminal.print(puzzle);
      } else {
        AtomicFiles.save(output, puzzle);
      }
      return Exit.DONE;
    }
    try {
      Files.createDirectories(output);
    } catch (IOException e) {
      throw new BadInputException("cannot make the folder " + output + ": " + TextFiles.cause(e));
    }
    // The most givens come first, so that a range that is too wide fails before any file is
    // written.
    for (int i = counts.size() - 1; i >= 0; i--) {
      for (long next = firstSeed; next < firstSeed + each; next++) {
        AtomicFiles.save(
            output.resolve(kind + "-" + n + "-" + counts.get(i) + "-" + next + ".param"),
            kind.generate(n, counts.get(i), next));
      }
    }
    terminal.note("Wrote " + Text.count(each * counts.size(), "puzzle") + " to " + output + ".");
    return Exit.DONE;
  }

  static final class Seed implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Values.whole(text, 0, Long.MAX_VALUE - MOST_FILES);
    }
  }
}
