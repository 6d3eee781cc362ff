package queenslab.benchmarks;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.report.Figures;
import queenslab.compare.report.Samples;
import queenslab.compare.results.Machine;
import queenslab.compare.results.ResultsFile;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Runs one benchmark by name. Each checks every answer that it times. */
public final class Benchmarks {
  private static final String LAUNCHER = "src/cli/target/launcher/queens-lab/queens";

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    List<String> rest = Stream.of(arguments).skip(1).toList();
    System.out.println(Machine.current().describe());
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "peer" ->
          Counting.againstPeer(Integer.parseInt(rest.get(0)), rest.subList(1, rest.size()));
      case "shards" ->
          new Units(Integer.parseInt(rest.get(0))).shards(Integer.parseInt(rest.get(1)));
      case "estimate" ->
          new Units(Integer.parseInt(rest.get(0))).estimate(Double.parseDouble(rest.get(1)));
      case "time-limit" -> overshoot(rest.get(0), Integer.parseInt(rest.get(1)));
      case "marking" ->
          ClassMarking.run(Integer.parseInt(rest.get(0)), rest.size() > 1 ? rest.get(1) : LAUNCHER);
      case "marking-busy" -> ClassMarking.onABusyMachine(LAUNCHER);
      case "refusals" -> new WholeCommands(rest.isEmpty() ? LAUNCHER : rest.get(0)).refusals();
      case "seeds" -> new WholeCommands(rest.isEmpty() ? LAUNCHER : rest.get(0)).seeds();
      case "intervals" -> Intervals.of(ResultsFile.read(Path.of(rest.get(0))));
      default -> throw new BadInputException("name a benchmark. docs/performance.md lists them.");
    }
  }

  private static void overshoot(String name, int n) {
    Contender contender = Contender.parse(name);
    contender.run(Task.of(Puzzle.of(4), Goal.FIRST));
    Task task = Task.of(Puzzle.of(n), Goal.FIRST);
    Limits second = Limits.NONE.withTime(Duration.ofSeconds(1));
    print("With a limit of 1 s", seconds(() -> contender.run(task, second, board -> {})), "s");
  }

  static double seconds(Runnable work) {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  static double median(List<Double> values) {
    return new Samples(values).median();
  }

  static void require(boolean right, String what) {
    if (!right) {
      throw new IllegalStateException("wrong answer: " + what);
    }
  }

  static void print(String label, double value, String unit) {
    System.out.println(label + ": " + Figures.rounded(value) + " " + unit);
  }
}
