package queenslab.compare.report;

import java.util.Optional;

/** Says who was fastest, and whether the lead is real. A line of seeds stands at its median. */
record Fastest(Report report) {

  /** On the largest size that two contenders finished. A set of files has its table of totals. */
  Optional<String> sentence() {
    return report.puzzles().stream()
        .filter(instance -> !report.hasSetOfFiles())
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
}
