package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Machine;
import queenslab.compare.results.Timing;

/** What the times show, and when they may mislead. Each warning has its own cause and remedy. */
record TimingNotes(Report report) {
  /** Quartiles this far from the median, as a share of it, make a cell noisy. */
  private static final double NOISY_SPREAD = 0.15;

  private static final int MOST_NAMED = 4;

  /** On the largest size that two contenders finished. A set of files has its table of totals. */
  Optional<String> fastest() {
    return report.puzzles().stream()
        .filter(instance -> !report.hasSetOfFiles())
        .map(instance -> report.ranking(instance, Metric.TIME))
        .filter(ranked -> ranked.size() > 1)
        .reduce((smaller, larger) -> larger)
        .map(ranked -> lead(ranked.get(0), ranked.get(1)));
  }

  private String lead(Entry first, Entry second) {
    String wording =
        isRealLead(first, second)
            ? "On %1$s, %2$s was fastest, at %4$s. %3$s took %5$s times as long."
            : "On %1$s, %2$s and %3$s were fastest, at about %4$s, and too close to rank.";
    return wording.formatted(
        report.phrase(first.instance()),
        first.line().name(),
        second.line().name(),
        Figures.seconds(first.median()),
        Figures.rounded(second.median() / first.median()));
  }

  /** Only two single cells have a measured ratio. Lines of seeds go by their ranges. */
  private boolean isRealLead(Entry first, Entry second) {
    if (first.line().folded() || second.line().folded()) {
      return !first.range().overlaps(second.range());
    }
    Cell slower = report.cells(second.instance(), second.line()).get(0);
    Cell faster = report.cells(first.instance(), first.line()).get(0);
    return report.ratio(slower, faster).orElseThrow().showsDifference();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!report.sameHardware(report.cells())) {
      Stream<String> hardware = report.results().machines().stream().map(Machine::hardware);
      warnings.add(
          "These cells ran on different hardware (%s). Times are ranked only where the hardware is the same. Failures and nodes compare anywhere."
              .formatted(hardware.distinct().collect(joining("; "))));
    }
    named(TimingNotes::wasHeldUp)
        .map(
            "The machine was busy, and held up %s. Close other programs, and run it again."
                ::formatted)
        .ifPresent(warnings::add);
    named(this::isTooNoisy)
        .map("Too noisy to rank: %s. Raise --budget, or get an interval with --forks 5."::formatted)
        .ifPresent(warnings::add);
    if (report.rows().stream().map(report::options).anyMatch(by -> by.inProcess() && by.timed())) {
      warnings.add(
          "The contenders shared one JVM (--in-process), so each one's timing depends on those"
              + " before it.");
    }
    return warnings;
  }

  /** A steady load spreads no samples, yet slows long runs more than short ones. */
  private static boolean wasHeldUp(Cell cell) {
    Timing timing = cell.answer().timing();
    return timing != null && 4 * timing.heldUp() > timing.buildS().size();
  }

  private boolean isTooNoisy(Cell cell) {
    return Report.samples(cell).filter(samples -> samples.spread() > NOISY_SPREAD).isPresent()
        && report.onInstance(cell.instance()).stream().anyMatch(rival -> isDoubtful(cell, rival));
  }

  /**
   * Whether the medians rank two cells, and a quarter of their rounds do not bear that out. Close
   * medians are not ranked at all, and an interval shows the noise by itself.
   */
  private boolean isDoubtful(Cell cell, Cell rival) {
    Samples.Ratio ratio = report.ratio(cell, rival).orElse(null);
    if (ratio == null || ratio.hasInterval() || !ratio.showsDifference()) {
      return false;
    }
    Samples rounds =
        Report.samples(cell).orElseThrow().byRound(0, Report.samples(rival).orElseThrow());
    return ratio.value() > 1 ? rounds.quantile(0.25) <= 1 : rounds.quantile(0.75) >= 1;
  }

  private Optional<String> named(Predicate<Cell> applies) {
    List<Cell> cells = report.cells().stream().filter(applies).toList();
    String named = cells.stream().limit(MOST_NAMED).map(this::name).collect(joining("; "));
    String rest = cells.size() > MOST_NAMED ? "; and " + (cells.size() - MOST_NAMED) + " more" : "";
    return cells.isEmpty() ? Optional.empty() : Optional.of(named + rest);
  }

  private String name(Cell cell) {
    return report.name(cell.contender()) + " on " + report.phrase(cell.instance());
  }
}
