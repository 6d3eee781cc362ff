package queenslab.benchmarks;

import java.util.List;
import java.util.Map;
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
import queenslab.compare.internal.report.Figures;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Results;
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

  static void cells(List<Results> runs) throws RunnerException {
    Results first = runs.get(0);
    for (Cell cell : first.planned()) {
      String contender = first.contender(cell.contender()).name();
      Integer warmUp = WARM_UP_SECONDS.get(contender);
      if (warmUp != null) {
        int size = first.instance(cell.instance()).n();
        double warm = jmh(contender, size, warmUp);
        List<String> ratios =
            runs.stream()
                .map(run -> run.cell(cell.instance(), cell.contender()).orElseThrow())
                .map(ours -> Figures.rounded(Intervals.samples(ours).median() / warm))
                .toList();
        System.out.println(
            contender + ", n = " + size + ": " + ratios + " times JMH's " + Figures.seconds(warm));
      }
    }
  }

  private static double jmh(String contender, int size, int warmUpSeconds) throws RunnerException {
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
        .measurementIterations(5)
        .measurementTime(TimeValue.milliseconds(200));
    return new Runner(options.build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics()
        .getPercentile(50);
  }
}
