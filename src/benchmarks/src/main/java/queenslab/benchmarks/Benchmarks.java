package queenslab.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.report.Figures;
import queenslab.compare.report.Samples;
import queenslab.compare.results.Machine;
import queenslab.core.BadInputException;

/** Runs one benchmark by name. Each checks every answer that it times. */
public final class Benchmarks {
  private static final String LAUNCHER = "src/cli/target/launcher/queens-lab/queens";

  private Benchmarks() {}

  public static void main(String[] arguments) throws Exception {
    List<String> rest = Stream.of(arguments).skip(1).toList();
    System.out.println(Machine.current().describe());
    switch (arguments.length == 0 ? "" : arguments[0]) {
      case "counting" ->
          Counting.againstOthers(Integer.parseInt(rest.get(0)), rest.subList(1, rest.size()));
      case "threads" -> Counting.threads(Integer.parseInt(rest.get(0)));
      case "shards" ->
          Counting.shards(Integer.parseInt(rest.get(0)), Integer.parseInt(rest.get(1)));
      case "estimate" ->
          Estimate.sizes(
              Double.parseDouble(rest.get(0)),
              rest.stream().skip(1).map(Integer::valueOf).toList());
      case "optimise" ->
          Optimising.run(
              Integer.parseInt(rest.get(0)),
              Integer.parseInt(rest.get(1)),
              rest.subList(2, rest.size()));
      case "first-board" -> FirstBoards.choco();
      case "large-board" -> FirstBoards.large(Integer.parseInt(rest.get(0)));
      case "time-limit" -> FirstBoards.overshoot(rest.get(0), Integer.parseInt(rest.get(1)));
      case "min-conflicts" -> FirstBoards.minConflicts();
      case "blocked" -> BlockedPuzzles.run(Path.of(rest.get(0)), rest.subList(1, rest.size()));
      case "marking" ->
          ClassMarking.run(Integer.parseInt(rest.get(0)), rest.size() > 1 ? rest.get(1) : LAUNCHER);
      case "marking-busy" -> ClassMarking.onABusyMachine(LAUNCHER);
      case "refusals" -> new WholeCommands(rest.isEmpty() ? LAUNCHER : rest.get(0)).refusals();
      case "seeds" -> new WholeCommands(rest.isEmpty() ? LAUNCHER : rest.get(0)).seeds();
      case "identical" -> Intervals.ofIdenticalContenders();
      case "identical-loaded" -> Bursts.beside(Intervals::ofIdenticalContenders);
      case "more-work" -> Intervals.ofMoreWork();
      default -> throw new BadInputException("name a benchmark. docs/performance.md lists them.");
    }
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

  static void printBeside(String label, double seconds, double ours) {
    print(label, seconds, "s, or " + Figures.rounded(seconds / ours) + " times ours");
  }

  static void print(String label, double value, String unit) {
    System.out.println(label + ": " + Figures.rounded(value) + " " + unit);
  }
}
