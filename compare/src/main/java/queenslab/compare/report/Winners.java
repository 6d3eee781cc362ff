package queenslab.compare.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.report.Report.Standing;
import queenslab.compare.results.Shard;
import queenslab.core.internal.text.Text;

/** The sentences that say who did best. A line of seeds stands at its median. */
record Winners(Report report) {

  List<String> sentences() {
    BestValues values = new BestValues(report);
    if (report.experiment().hasFiles() && report.instances() > 1) {
      return Stream.concat(values.overInstances().stream(), overInstances().stream()).toList();
    }
    if (report.optimizes()) {
      return values.largest().map(instance -> byValue(values, instance)).orElse(List.of());
    }
    return largestRanked(Metric.TIME)
        .map(this::byTime)
        .or(() -> largestRanked(counter()).map(this::byCounter))
        .orElse(List.of());
  }

  private List<String> byValue(BestValues values, int instance) {
    List<String> sentences = new ArrayList<>(values.sentences(instance));
    if (largestRanked(Metric.TIME).equals(Optional.of(instance))) {
      sentences.add(
          "Of those that finished, " + fastest(instance, report.ranking(instance, Metric.TIME)));
    }
    return sentences;
  }

  /** Times of 0 are those of a puzzle that its givens settle, and rank nobody. */
  private Optional<Integer> largestRanked(Metric metric) {
    return IntStream.range(0, report.instances())
        .filter(instance -> report.ranking(instance, metric).size() > 1)
        .filter(
            at -> metric != Metric.TIME || report.ranking(at, metric).get(0).spread().median() > 0)
        .boxed()
        .max(Comparator.naturalOrder());
  }

  private List<String> byTime(int instance) {
    List<Standing> ranked = report.ranking(instance, Metric.TIME);
    List<String> sentences =
        new ArrayList<>(List.of(opening(instance) + fastest(instance, ranked)));
    fewest(instance).ifPresent(text -> sentences.add("The " + text));
    growth(ranked.get(0).line()).ifPresent(sentences::add);
    return sentences;
  }

  private List<String> byCounter(int instance) {
    return fewest(instance).map(text -> opening(instance) + "the " + text).stream().toList();
  }

  private String opening(int instance) {
    return "On " + report.results().instance(instance).phrase() + ", ";
  }

  private String fastest(int instance, List<Standing> ranked) {
    Standing winner = ranked.get(0);
    Standing second = ranked.get(1);
    Standing last = ranked.get(ranked.size() - 1);
    String time = Figures.seconds(winner.spread().median());
    boolean apart =
        ratio(instance, second, winner)
            .map(Samples.Ratio::showsDifference)
            .orElse(!winner.spread().overlaps(second.spread()));
    String lead =
        apart
            ? "%s was fastest, at %s. %s took %s times as long."
                .formatted(winner.name(), time, second.name(), times(instance, second, winner))
            : "%s and %s were fastest, at about %s, and too close to rank."
                .formatted(winner.name(), second.name(), time);
    String slowest =
        " The slowest to finish, %s, took %s times as long as %s."
            .formatted(last.name(), times(instance, last, winner), winner.name());
    return lead + (ranked.size() > 2 ? slowest : "");
  }

  /** Only two single cells have a measured ratio. */
  private Optional<Samples.Ratio> ratio(int instance, Standing slower, Standing winner) {
    return slower.line().folded() || winner.line().folded()
        ? Optional.empty()
        : report.ratio(
            report.cells(instance, slower.line()).get(0),
            report.cells(instance, winner.line()).get(0));
  }

  private String times(int instance, Standing slower, Standing winner) {
    return Figures.rounded(
        ratio(instance, slower, winner)
            .map(Samples.Ratio::value)
            .orElse(slower.spread().median() / winner.spread().median()));
  }

  /** The first counter that the user asked for, or else the failures. */
  private Metric counter() {
    return report.layout().metrics().stream()
        .filter(metric -> metric != Metric.TIME && Metric.USUAL.contains(metric))
        .findFirst()
        .orElse(Metric.FAILURES);
  }

  /** Nothing if all have the same count. */
  private Optional<String> fewest(int instance) {
    List<Standing> ranked = report.ranking(instance, counter());
    List<String> leaders = leaders(ranked);
    if (leaders.size() == ranked.size()) {
      return Optional.empty();
    }
    Standing most = ranked.get(ranked.size() - 1);
    return Optional.of(
        "fewest %s were %s, by %s, against %s by %s."
            .formatted(
                counter(),
                Figures.count(ranked.get(0).spread().median()),
                few(leaders),
                Figures.count(most.spread().median()),
                most.name()));
  }

  static List<String> leaders(List<Standing> ranked) {
    return ranked.stream()
        .filter(standing -> standing.spread().median() == ranked.get(0).spread().median())
        .map(Standing::name)
        .toList();
  }

  static String few(List<String> names) {
    return names.size() > 3
        ? names.get(0) + " and " + (names.size() - 1) + " others"
        : Text.list(names, "and");
  }

  private Optional<String> growth(ContenderRow line) {
    return new Summaries(report)
        .growth(line, Metric.TIME).stream()
            // A larger enumeration is never less work, so a factor below 1 is only noise.
            .filter(factor -> report.experiment().goal().wantsAll() && factor > 1)
            .mapToObj(
                factor ->
                    "Each added queen multiplied the time of %s by about %s."
                        .formatted(line.name(), Figures.rounded(factor)))
            .findFirst();
  }

  private List<String> overInstances() {
    Summaries summaries = new Summaries(report);
    List<Standing> ranked =
        report.rows().stream()
            .filter(report::mayWin)
            .flatMap(line -> summaries.totalSeconds(line).map(t -> new Standing(line, t)).stream())
            .filter(standing -> standing.spread().median() > 0)
            .sorted(Comparator.comparingDouble(standing -> standing.spread().median()))
            .toList();
    // A shorter limit would make a time-out cheaper, and win for that alone.
    boolean fair = summaries.oneLimit() || report.cells().stream().allMatch(report::solved);
    if (ranked.size() < 2 || !fair || !report.results().shard().equals(Shard.WHOLE)) {
      return List.of();
    }
    List<String> solved =
        Stream.of(ranked.get(0), ranked.get(1))
            .map(standing -> summaries.count(standing.line(), report::solved).text())
            .toList();
    double best = ranked.get(0).spread().median();
    return List.of(
        "%s took the least time in all, %s, and solved %s of %s."
            .formatted(
                ranked.get(0).name(),
                Figures.seconds(best),
                solved.get(0),
                Text.count(report.instances(), "instance")),
        "%s took %s times as long, and solved %s."
            .formatted(
                ranked.get(1).name(),
                Figures.rounded(ranked.get(1).spread().median() / best),
                solved.get(1)));
  }
}
