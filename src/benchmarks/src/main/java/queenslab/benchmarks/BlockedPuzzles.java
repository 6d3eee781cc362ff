package queenslab.benchmarks;

import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.formats.puzzle.PuzzleFiles;

/** Contenders take turns at a folder's puzzles. Those that finish must agree with bitboard. */
final class BlockedPuzzles {
  private static final Limits LIMIT = Limits.NONE.withTime(Duration.ofSeconds(10));

  private BlockedPuzzles() {}

  static void run(Path folder, List<String> names) throws IOException {
    double[] seconds = new double[names.size()];
    int[] solved = new int[names.size()];
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().toList()) {
        Task task = Task.of(PuzzleFiles.read(file, OptionalInt.empty()).puzzle(), Goal.FIRST);
        long expected = Contender.parse("bitboard").run(task).found();
        for (int i = 0; i < names.size(); i++) {
          long start = System.nanoTime();
          Outcome outcome = Contender.parse(names.get(i)).run(task, LIMIT, board -> {});
          seconds[i] += (System.nanoTime() - start) / 1e9;
          if (outcome.count().isPresent()) {
            require(outcome.found() == expected, names.get(i) + " on " + file);
            solved[i]++;
          }
        }
      }
    }
    for (int i = 0; i < names.size(); i++) {
      print(names.get(i) + ", " + solved[i] + " solved", seconds[i], "s");
    }
  }
}
