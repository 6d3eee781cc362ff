package queenslab.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.internal.entry.Entrants;
import queenslab.compare.internal.report.Format;
import queenslab.compare.internal.report.Layout;
import queenslab.compare.internal.report.Report;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.Shard;
import queenslab.compare.internal.run.Comparison;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Runs small comparisons. */
final class Experiments {
  static final Procedure IN_PROCESS = new Procedure(30, null, 3, 0.001, true, null);

  private Experiments() {}

  static Results run(Procedure procedure, Goal goal, List<Puzzle> puzzles, String... names) {
    Task sample = Task.of(puzzles.get(0), goal);
    List<Entrant> entrants =
        Entrants.withDistinctNames(
            Stream.of(names).flatMap(name -> Entrants.engines(name, sample).stream()).toList());
    Experiment experiment =
        new Experiment(
            goal,
            false,
            null,
            puzzles.stream().map(puzzle -> Instance.of("", puzzle)).toList(),
            entrants,
            procedure,
            "queens compare");
    Map<Integer, Puzzle> byIndex =
        IntStream.range(0, puzzles.size())
            .boxed()
            .collect(Collectors.toMap(index -> index, puzzles::get));
    return new Comparison(Results.empty(experiment, Shard.WHOLE), byIndex, () -> false)
        .run(results -> {});
  }

  static List<Puzzle> sizes(int... sizes) {
    return Arrays.stream(sizes).mapToObj(Puzzle::of).toList();
  }

  /** The terminal report, with its line breaks and padding folded. */
  static String text(Results results) {
    return Format.TABLE.render(new Report(results, Layout.DEFAULT)).replaceAll("\\s+", " ");
  }
}
