package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.results.Best;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Machine;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Puzzle;

/** Results with figures of a test's choice, so that no solver has to run. */
final class MadeUp {
  private final Experiment experiment;
  private final List<Results.Update> cells = new ArrayList<>();

  MadeUp(Goal goal, Objective objective, List<Instance> puzzles, double limit, String... names) {
    List<NamedContender> contenders =
        Stream.of(names)
            .map(
                name ->
                    NamedContender.of(
                        name,
                        new ContenderSpec.BuiltIn(name, null),
                        Map.of("Listing.java", "class Listing {}")))
            .toList();
    experiment =
        new Experiment(
            goal,
            false,
            objective,
            puzzles,
            contenders,
            new RunOptions(limit, null, 1, 1, false, null, true, 1),
            "queens compare");
  }

  static MadeUp counting(List<Instance> puzzles, String... names) {
    return new MadeUp(Goal.COUNT, null, puzzles, 10, names);
  }

  /** Two contenders that time out on every file, one at 2 s and one at 5 s. */
  static Results withOwnLimits(String... files) {
    MadeUp both = counting(files(files), "(a)", "(b)");
    CellResult[] timeouts = Stream.of(files).map(file -> timeout()).toArray(CellResult[]::new);
    List<NamedContender> own =
        List.of(
            both.experiment
                .contenders()
                .get(0)
                .runBy(new RunOptions(2, null, 1, 1, false, null, true, 1)),
            both.experiment
                .contenders()
                .get(1)
                .runBy(new RunOptions(5, null, 1, 1, false, null, true, 1)));
    return Results.empty(both.experiment.withContenders(own), Shard.WHOLE)
        .with(both.row(0, timeouts).row(1, timeouts).cells);
  }

  static List<Instance> sizes(int... sizes) {
    return IntStream.of(sizes).mapToObj(n -> Instance.of("", Puzzle.of(n))).toList();
  }

  static List<Instance> files(String... names) {
    return Stream.of(names).map(name -> Instance.of(name, Puzzle.of(8))).toList();
  }

  /** A contender's answers, puzzle by puzzle. */
  MadeUp row(int contender, CellResult... answers) {
    for (int at = 0; at < answers.length; at++) {
      cells.add(new Results.Update(at, contender, Machine.current(), answers[at], null, List.of()));
    }
    return this;
  }

  static CellResult solved(long boards, Map<String, Long> counters, double... seconds) {
    return new CellResult(
        Status.COMPLETE, boards, 0, null, null, counters, timing(seconds), "", "", null, null);
  }

  static CellResult solved(long boards, long failures, double... seconds) {
    return solved(boards, Map.of("failures", failures, "nodes", 2 * failures), seconds);
  }

  static CellResult timeout() {
    return CellResult.none(Status.TIMEOUT, "");
  }

  /** A search of 10 s for a best board, which improved once a second. */
  static CellResult best(Status status, Long bound, long... values) {
    List<Best.Step> steps =
        IntStream.range(0, values.length)
            .mapToObj(at -> new Best.Step(at + 1, values[at]))
            .toList();
    Timing timing = status == Status.COMPLETE ? timing(0.5) : null;
    return new CellResult(
        status,
        1,
        1,
        null,
        null,
        Map.of("failures", 50L),
        timing,
        "",
        "",
        null,
        new Best(null, steps, bound, 10));
  }

  private static Timing timing(double... seconds) {
    List<Double> searches = DoubleStream.of(seconds).boxed().toList();
    return searches.isEmpty()
        ? null
        : new Timing(
            10,
            1,
            Collections.nCopies(seconds.length, 0.0),
            searches,
            List.of(0),
            0,
            3L << 20,
            1L << 20);
  }

  Results results() {
    return Results.empty(experiment, Shard.WHOLE).with(cells);
  }

  /** The report in a format, with a terminal's line breaks and padding folded. */
  static String render(Results results, Format format, Boolean puzzlesDown, Metric... metrics) {
    String text =
        format.render(
            new Report(results, new Layout(List.of(metrics), Optional.ofNullable(puzzlesDown))));
    return format == Format.TABLE ? text.replaceAll("\\s+", " ") : text;
  }

  static String text(Results results, Metric... metrics) {
    return render(results, Format.TABLE, null, metrics);
  }
}
