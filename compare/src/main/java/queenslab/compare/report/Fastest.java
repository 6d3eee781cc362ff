package queenslab.compare.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import queenslab.compare.results.Shard;

/** Says who was fastest, and whether the lead is real. A line of seeds stands at its median. */
record Fastest(Report report) {

  /** Over a whole set of files, or else on the largest puzzle that two contenders finished. */
  Optional<String> sentence() {
    return report.hasSetOfFiles()
        ? overFiles()
        : report.puzzles().stream()
            .map(instance -> report.ranking(instance, Metric.TIME))
            .filter(ranked -> ranked.size() > 1)
            .reduce((smaller, larger) -> larger)
            .map(ranked -> lead(ranked.get(0), ranked.get(1)));
  }

  private String lead(Entry first, Entry second) {
    int at = first.instance();
    // Only two single cells have a measured ratio.
    boolean apart =
        (first.line().folded() || second.line().folded())
            ? !first.range().overlaps(second.range())
            : report
                .ratio(
                    report.cells(at, second.line()).get(0), report.cells(at, first.line()).get(0))
                .orElseThrow()
                .showsDifference();
    String wording =
        apart
            ? "On %1$s, %2$s was fastest, at %4$s. %3$s took %5$s times as long."
            : "On %1$s, %2$s and %3$s were fastest, at about %4$s, and too close to rank.";
    return wording.formatted(
        report.phrase(at),
        first.line().name(),
        second.line().name(),
        Figures.seconds(first.median()),
        Figures.rounded(second.median() / first.median()));
  }

  private Optional<String> overFiles() {
    Summaries summaries = new Summaries(report);
    ToDoubleFunction<ContenderRow> total = line -> summaries.totalSeconds(line).median();
    List<ContenderRow> ranked =
        report.rows().stream()
            .filter(line -> report.mayWin(line) && total.applyAsDouble(line) > 0)
            .sorted(Comparator.comparingDouble(total))
            .toList();
    // A shorter limit would make a time-out cheaper, and win for that alone.
    boolean fair = summaries.oneLimit() || report.cells().stream().allMatch(report::solved);
    if (ranked.size() < 2 || !fair || !report.results().shard().equals(Shard.WHOLE)) {
      return Optional.empty();
    }
    double ratio = total.applyAsDouble(ranked.get(1)) / total.applyAsDouble(ranked.get(0));
    return Optional.of(
        "%s took the least time in all. %s took %s times as long."
            .formatted(ranked.get(0).name(), ranked.get(1).name(), Figures.rounded(ratio)));
  }
}
