package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Machine;
import queenslab.compare.results.Timing;

/** Warns of the times that may mislead. Each warning has a cause of its own, and a remedy. */
record TimingWarnings(Report report) {
  /** Quartiles this far from the median, as a share of it, make a cell noisy. */
  private static final double NOISY_SPREAD = 0.15;

  private static final int MOST_NAMED = 4;

  List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!report.sameHardware(report.cells())) {
      warnings.add(
          "These cells ran on different hardware ("
              + report.results().machines().stream()
                  .map(Machine::hardware)
                  .distinct()
                  .collect(joining("; "))
              + "). Times are ranked only where the hardware is the same. Failures and nodes"
              + " compare anywhere.");
    }
    named(TimingWarnings::wasHeldUp)
        .map(
            "The machine was busy, and held up %s. Close other programs, and run it again."
                ::formatted)
        .ifPresent(warnings::add);
    named(this::isTooNoisy)
        .map("Too noisy to rank: %s. Raise --budget, or get an interval with --forks 5."::formatted)
        .ifPresent(warnings::add);
    if (report.rows().stream()
        .map(report::options)
        .anyMatch(how -> how.inProcess() && how.timed())) {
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
    Optional<Samples.Ratio> ratio =
        report.ratio(cell, rival).filter(rough -> !rough.hasInterval() && rough.showsDifference());
    if (ratio.isEmpty()) {
      return false;
    }
    Samples rounds =
        Report.samples(cell).orElseThrow().byRound(0, Report.samples(rival).orElseThrow());
    return ratio.get().value() > 1 ? rounds.quantile(0.25) <= 1 : rounds.quantile(0.75) >= 1;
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
