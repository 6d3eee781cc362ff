package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;

/** Times whole compare commands beside those of another build, named by its launcher. */
final class AgainstRelease {
  private static final String OURS = "src/cli/target/launcher/queens-lab/queens";
  private static final int ROUNDS = 5;

  private AgainstRelease() {}

  private record Finished(double seconds, String output) {}

  static void defaultComparison(String release)
      throws IOException, InterruptedException, RunnerException {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Results> runs = new ArrayList<>();
    List<Map<Integer, List<Double>>> jmhForks = new ArrayList<>();
    Path file = Files.createTempFile("queens-default-", ".json");
    for (int round = 0; round < ROUNDS; round++) {
      Files.delete(file);
      Finished old = compare(release, "-o", file.toString());
      Finished ourRun = compare(OURS, "-o", file.toString());
      theirs.add(old.seconds);
      ours.add(ourRun.seconds);
      runs.add(ResultsFile.read(file));
      System.out.println("Warning: " + warning(ourRun) + "; the release's: " + warning(old));
      jmhForks.add(AgainstJmh.fork(runs.get(round)));
    }
    Files.delete(file);
    print("The default comparison", median(ours), "s");
    print("  in the release", median(theirs), "s");
    print("  ours over the release's", median(ours) / median(theirs), "times");
    AgainstJmh.print(runs, jmhForks);
    Bursts.beside(
        () -> {
          for (int round = 0; round < ROUNDS; round++) {
            System.out.println("Warning beside bursts of load: " + warning(compare(OURS)));
          }
        });
  }

  private static String warning(Finished run) {
    String text = run.output.replaceAll("\\s+", " ");
    return text.contains("Warning: ") ? text.replaceFirst(".*?Warning: ([^.]*).*", "$1") : "none";
  }

  static void tableOfFailures(String release) throws IOException, InterruptedException {
    String[] table = {
      "choco:alldiff,mixed,dual:fc,bc,ac:input-order,first-fail",
      "choco:pairwise,boolean:input-order,first-fail:min,median,random",
      "-n",
      "8..10",
      "--goal",
      "count",
      "--metric",
      "failures"
    };
    Finished ours = compare(OURS, table);
    Finished theirs = compare(release, table);
    require(rows(ours).size() == 30 && rows(ours).equals(rows(theirs)), "the tables differ");
    print("A table of failures for 30 contenders", ours.seconds, "s");
    print("  in the release", theirs.seconds, "s");
    print("  the release's over ours", theirs.seconds / ours.seconds, "times");
  }

  private static List<String> rows(Finished run) {
    return run.output
        .lines()
        .filter(line -> line.matches("choco:\\S+[\\s\\d,*]+"))
        .map(line -> line.replaceAll("[\\s*]+", " ").strip())
        .toList();
  }

  private static Finished compare(String launcher, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        Stream.concat(Stream.of(launcher, "compare"), Stream.of(arguments)).toList();
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    require(process.waitFor() == 0, output);
    return new Finished((System.nanoTime() - start) / 1e9, output);
  }
}
