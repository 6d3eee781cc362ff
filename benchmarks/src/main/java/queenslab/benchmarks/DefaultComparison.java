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

/** Times the whole default comparison, and holds its figures against JMH's. */
final class DefaultComparison {
  private static final String OURS = "src/cli/target/launcher/queens-lab/queens";
  private static final int ROUNDS = 5;

  private DefaultComparison() {}

  private record Finished(double seconds, String output) {}

  static void run() throws IOException, InterruptedException, RunnerException {
    List<Double> ours = new ArrayList<>();
    List<Results> runs = new ArrayList<>();
    List<Map<Integer, List<Double>>> jmhForks = new ArrayList<>();
    Path file = Files.createTempFile("queens-default-", ".json");
    for (int round = 0; round < ROUNDS; round++) {
      Files.delete(file);
      Finished ourRun = compare("-o", file.toString());
      ours.add(ourRun.seconds);
      runs.add(ResultsFile.read(file));
      System.out.println("Warning: " + warning(ourRun));
      jmhForks.add(AgainstJmh.fork(runs.get(round)));
    }
    Files.delete(file);
    print("The default comparison", median(ours), "s");
    AgainstJmh.print(runs, jmhForks);
    Bursts.beside(
        () -> {
          for (int round = 0; round < ROUNDS; round++) {
            System.out.println("Warning beside bursts of load: " + warning(compare()));
          }
        });
  }

  private static String warning(Finished run) {
    String text = run.output.replaceAll("\\s+", " ");
    return text.contains("Warning: ") ? text.replaceFirst(".*?Warning: ([^.]*).*", "$1") : "none";
  }

  private static Finished compare(String... arguments) throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of(OURS, "compare"), Stream.of(arguments)).toList();
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    require(process.waitFor() == 0, output);
    return new Finished((System.nanoTime() - start) / 1e9, output);
  }
}
