package queenslab.cli.option;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.contender.Instances;
import queenslab.core.BadInputException;

/** The options that list a comparison's puzzles. */
public final class InstanceOptions {
  @Option(
      names = "-n",
      paramLabel = "SIZES",
      converter = Values.Sizes.class,
      description = "8, 4..12, 10,15,20 or 10..45:5. Default: 4..10.")
  private Values.@Nullable Range sizes;

  @Mixin private Givens givens = new Givens();

  @Option(
      names = "--file",
      paramLabel = "PATH",
      description = "A puzzle file, or a folder of them. May be repeated.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--diagonals",
      paramLabel = "D",
      description = "Take the first D diagonals of each excluded-diagonals file. May be a range.")
  private Values.@Nullable Range diagonals;

  /** Another option may imply the size. */
  public Instances load(@Nullable Integer implied, Terminal terminal) {
    Instances instances = new Instances(givens::addTo, terminal::note);
    if (!paths.isEmpty()) {
      if (sizes != null) {
        throw new BadInputException("give either -n or --file, not both: a file has its own size");
      }
      return instances.addFiles(paths, diagonals == null ? List.of() : diagonals.values());
    }
    if (diagonals != null) {
      throw new BadInputException("--diagonals needs --file");
    }
    // A square means something only on a known board, and chess squares suggest the usual one.
    List<Integer> usual =
        implied != null
            ? List.of(implied)
            : givens.isEmpty() ? List.of(4, 5, 6, 7, 8, 9, 10) : List.of(8);
    return instances.addSizes(sizes != null ? sizes.values() : usual);
  }
}
