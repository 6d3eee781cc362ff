package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.formats.puzzle.PuzzleFiles;

/**
 * Solvers on a folder of blocked puzzles, beside themselves in another build. They were tuned on
 * the first, third, fifth... file, so the other half is reported apart.
 */
final class BlockedSolvers {
  private static final String OURS = "src/cli/target/launcher/queens-lab/queens";
  private static final int LIMIT_SECONDS = 10;

  private BlockedSolvers() {}

  static void againstRelease(Path folder, String release, List<String> contenders)
      throws IOException, InterruptedException {
    List<Path> files;
    try (Stream<Path> listed = Files.list(folder)) {
      files = listed.sorted().toList();
    }
    for (String contender : contenders) {
      double[] ours = new double[files.size()];
      double[] theirs = new double[files.size()];
      for (int i = 0; i < files.size(); i++) {
        ours[i] = seconds(OURS, contender, files.get(i));
        theirs[i] = seconds(release, contender, files.get(i));
      }
      summarise(contender + ", all", ours, theirs, 0, 1);
      summarise("  the half that it was tuned on", ours, theirs, 0, 2);
      summarise("  the other half", ours, theirs, 1, 2);
    }
  }

  private static void summarise(String label, double[] ours, double[] theirs, int from, int step) {
    int[] picked = IntStream.iterate(from, i -> i < ours.length, i -> i + step).toArray();
    double total = IntStream.of(picked).mapToDouble(i -> ours[i]).sum();
    double released = IntStream.of(picked).mapToDouble(i -> theirs[i]).sum();
    long solved = IntStream.of(picked).filter(i -> ours[i] < LIMIT_SECONDS).count();
    long solvedBefore = IntStream.of(picked).filter(i -> theirs[i] < LIMIT_SECONDS).count();
    print(label + ": " + solved + " of " + picked.length + " solved", total, "s");
    print("    the release, with " + solvedBefore + " solved", released, "s");
    print("    ours over the release's", total / released, "times");
  }

  /** A time-out counts as the limit. */
  private static double seconds(String launcher, String contender, Path file)
      throws IOException, InterruptedException {
    String options =
        "--goal first --runs 1 --budget 1ms --format csv --time-limit " + LIMIT_SECONDS + "s";
    Process process =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of(launcher, "compare", contender, "--file", file.toString()),
                        Stream.of(options.split(" ")))
                    .toList())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    require(process.waitFor() != 1 && lines.size() == 2, contender + " on " + file);
    List<String> header = List.of(lines.get(0).split(","));
    String[] cell = lines.get(1).split(",", -1);
    String status = cell[header.indexOf("status")];
    if (status.equals("timeout")) {
      return LIMIT_SECONDS;
    }
    Task task = Task.of(PuzzleFiles.read(file, OptionalInt.empty()).puzzle(), Goal.FIRST);
    String expected = String.valueOf(Contender.parse("bitboard").run(task).found());
    require(
        status.equals("complete") && cell[header.indexOf("solutions")].equals(expected),
        lines.get(1));
    return Math.min(LIMIT_SECONDS, Double.parseDouble(cell[header.indexOf("median_s")]));
  }
}
