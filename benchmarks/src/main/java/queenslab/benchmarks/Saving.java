package queenslab.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.results.ResultsFile;

/** What saving costs: 1,000 untimed cells, with and without a results file, taken in turn. */
final class Saving {
  private static final int ROUNDS = 5;
  private static final String CELLS =
      "compare propagate:random:seed=1..200 -n 4..8 --metric failures";

  private Saving() {}

  static void run() throws IOException, InterruptedException {
    Path file = Files.createTempFile("queens-saving-", ".json");
    List<Double> without = new ArrayList<>();
    List<Double> with = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Files.delete(file);
      without.add(seconds(CELLS.split(" ")));
      with.add(seconds((CELLS + " -o " + file).split(" ")));
      Benchmarks.require(ResultsFile.read(file).cells().size() == 1000, "cells are missing");
    }
    Files.delete(file);
    Benchmarks.print("1,000 untimed cells", Benchmarks.median(without), "s");
    Benchmarks.printBeside("  with -o", Benchmarks.median(with), Benchmarks.median(without));
  }

  private static double seconds(String... arguments) throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of("src/cli/target/launcher/queens-lab/queens"), Stream.of(arguments))
            .toList();
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    Benchmarks.require(process.waitFor() == 0, String.join(" ", command));
    return (System.nanoTime() - start) / 1e9;
  }
}
