package queenslab.benchmarks;

import static java.util.Objects.requireNonNull;
import static queenslab.benchmarks.Benchmarks.median;
import static queenslab.benchmarks.Benchmarks.print;
import static queenslab.benchmarks.Benchmarks.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import queenslab.compare.internal.check.Verdict;
import queenslab.compare.internal.entry.Entrants;
import queenslab.compare.internal.report.Figures;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.Shard;
import queenslab.compare.internal.run.Comparison;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Times the same work with compare's harness and with JMH, in alternating rounds. */
@State(Scope.Benchmark)
public class AgainstJmh {
  private static final int ROUNDS = 9;
  private static final Task TASK = Task.of(Puzzle.of(10), Goal.COUNT);

  @Param("backtrack")
  public String name = "backtrack";

  private Contender contender = Contender.parse(name);

  @Setup
  public void parse() {
    contender = Contender.parse(name);
  }

  @Benchmark
  public Outcome count() {
    return contender.run(TASK);
  }

  static void compare() throws RunnerException {
    for (String contender : List.of("backtrack", "choco")) {
      List<Double> ours = new ArrayList<>();
      List<Double> theirs = new ArrayList<>();
      for (int round = 0; round < ROUNDS; round++) {
        ours.add(harness(contender));
        theirs.add(jmh(contender));
      }
      System.out.println(
          contender
              + ": compare "
              + ours.stream().map(Figures::seconds).toList()
              + ", JMH "
              + theirs.stream().map(Figures::seconds).toList());
      print(contender + ", compare's median over JMH's", median(ours) / median(theirs), "times");
    }
  }

  /** With compare's defaults for one size. */
  private static double harness(String contender) {
    Experiment experiment =
        new Experiment(
            Goal.COUNT,
            false,
            List.of(Instance.of("", TASK.puzzle())),
            Entrants.engines(contender, TASK),
            new Procedure(60, null, null, 2, false, null),
            "");
    Results results =
        new Comparison(
                Results.empty(experiment, Shard.WHOLE), Map.of(0, TASK.puzzle()), () -> false)
            .run(finished -> {});
    require(Verdict.of(results).kind() == Verdict.Kind.AGREE, contender);
    return median(requireNonNull(results.cells().get(0).answer().timing()).totals());
  }

  private static double jmh(String contender) throws RunnerException {
    OptionsBuilder options = new OptionsBuilder();
    options
        .include(AgainstJmh.class.getName())
        .param("name", contender)
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.SECONDS)
        .forks(1)
        .verbosity(VerboseMode.SILENT)
        .warmupIterations(2)
        .warmupTime(TimeValue.seconds(1))
        .measurementIterations(10)
        .measurementTime(TimeValue.milliseconds(200));
    return new Runner(options.build())
        .runSingle()
        .getPrimaryResult()
        .getStatistics()
        .getPercentile(50);
  }
}
