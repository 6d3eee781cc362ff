package queenslab.benchmarks;

import static java.util.stream.Collectors.summarizingDouble;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import queenslab.compare.report.Figures;
import queenslab.compare.report.Samples;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Results;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Holds the cells of default comparisons against JMH's warm time for the same work. */
@State(Scope.Benchmark)
public class AgainstJmh {
  /** The contenders that are held against JMH. */
  private static final Map<String, Integer> WARM_UP_SECONDS = Map.of("backtrack", 1, "choco", 6);

  @Param("backtrack")
  public String name = "backtrack";

  @Param("4")
  public int n = 4;

  private Contender contender = Contender.parse(name);
  private Task task = Task.of(Puzzle.of(n), Goal.BOARDS);

  @Setup
  public void parse() {
    contender = Contender.parse(name);
    task = Task.of(Puzzle.of(n), Goal.BOARDS);
  }

  @Benchmark
  public Outcome enumerate(Blackhole boards) {
    return contender.run(task, Limits.NONE, boards::consume);
  }

  /** One JMH fork for each cell. The lists hold its iterations, by the cell's place in the plan. */
  static Map<Integer, List<Double>> fork(Results run) throws RunnerException {
    Map<Integer, List<Double>> iterations = new TreeMap<>();
    List<Cell> cells = run.planned();
    for (int place = 0; place < cells.size(); place++) {
      String contender = run.contender(cells.get(place).contender()).name();
      Integer warmUp = WARM_UP_SECONDS.get(contender);
      if (warmUp != null) {
        iterations.put(
            place, jmh(contender, run.instance(cells.get(place).instance()).n(), warmUp));
      }
    }
    return iterations;
  }

  /**
   * Each run's time over JMH's score, which is the mean of all its iterations. A shared host slows
   * both by turns, so the fastest sample is also held against the fastest iteration.
   */
  static void print(List<Results> runs, List<Map<Integer, List<Double>>> forks) {
    Results first = runs.get(0);
    for (int place : forks.get(0).keySet()) {
      Cell cell = first.planned().get(place);
      DoubleSummaryStatistics warm =
          forks.stream()
              .flatMap(fork -> fork.getOrDefault(place, List.of()).stream())
              .collect(summarizingDouble(Double::doubleValue));
      List<Samples> ours =
          runs.stream().map(run -> Intervals.samples(run.planned().get(place))).toList();
      double fastest = ours.stream().mapToDouble(times -> times.quantile(0)).min().orElseThrow();
      System.out.printf(
          "%s, n = %d: %s times JMH's %s. Fastest over fastest: %s%n",
          first.contender(cell.contender()).name(),
          first.instance(cell.instance()).n(),
          ours.stream().map(times -> Figures.rounded(times.median() / warm.getAverage())).toList(),
          Figures.seconds(warm.getAverage()),
          Figures.rounded(fastest / warm.getMin()));
    }
  }

  private static List<Double> jmh(String contender, int size, int warmUpSeconds)
      throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(AgainstJmh.class.getName())
        .param("name", contender)
        .param("n", String.valueOf(size))
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.SECONDS)
        .forks(1)
        .verbosity(VerboseMode.SILENT)
        .warmupIterations(warmUpSeconds)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(10)
        .measurementTime(TimeValue.milliseconds(200));
    return new Runner(options.build())
        .runSingle().getBenchmarkResults().stream()
            .flatMap(fork -> fork.getIterationResults().stream())
            .map(iteration -> iteration.getPrimaryResult().getScore())
            .toList();
  }
}
