package queenslab.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.report.Format;
import queenslab.compare.report.Layout;
import queenslab.compare.report.Report;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Runs small comparisons. */
final class Experiments {
  static final RunOptions IN_PROCESS = new RunOptions(30, null, 3, 0.001, true, null, true, 1);

  private Experiments() {}

  static Results run(RunOptions procedure, Goal goal, List<Puzzle> puzzles, String... names) {
    Task sample = Task.of(puzzles.get(0), goal);
    List<NamedContender> chosen =
        NamedContenders.withDistinctNames(
            Stream.of(names)
                .flatMap(name -> NamedContenders.engines(name, sample).stream())
                .toList());
    Experiment experiment =
        new Experiment(
            goal,
            false,
            null,
            puzzles.stream().map(puzzle -> Instance.of("", puzzle)).toList(),
            chosen,
            procedure,
            "queens compare");
    Map<Integer, Puzzle> byIndex =
        IntStream.range(0, puzzles.size())
            .boxed()
            .collect(Collectors.toMap(index -> index, puzzles::get));
    return new Comparison(
            Results.empty(experiment, Shard.WHOLE),
            byIndex,
            null,
            () -> false,
            (results, update) -> {})
        .complete();
  }

  static List<Puzzle> sizes(int... sizes) {
    return Arrays.stream(sizes).mapToObj(Puzzle::of).toList();
  }

  /** The terminal report, with its line breaks and padding folded. */
  static String text(Results results) {
    return Format.TABLE.render(new Report(results, Layout.DEFAULT)).replaceAll("\\s+", " ");
  }
}
