package queenslab.compare.internal.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Machine;
import queenslab.core.internal.text.Text;

/** The plain sentences of a report: who won, what the search trees show, and what to distrust. */
final class Commentary {
  private static final int MOST_NAMED = 4;

  private final Report report;

  Commentary(Report report) {
    this.report = report;
  }

  List<String> sentences() {
    return Stream.concat(winners().stream(), sameTrees().stream()).toList();
  }

  List<String> winners() {
    return new Winners(report).sentences().stream().map(Text::printable).toList();
  }

  List<String> sameTrees() {
    return new Trees(report).matching().stream().map(Text::printable).toList();
  }

  List<String> warnings() {
    List<String> warnings = new ArrayList<>(new Trees(report).differing());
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
    List<String> noisy =
        tooNoisy().stream()
            .map(
                cell ->
                    report.name(cell.contender())
                        + " on "
                        + report.results().instance(cell.instance()).phrase())
            .toList();
    if (!noisy.isEmpty()) {
      warnings.add(
          "Too noisy to rank closely: "
              + some(noisy)
              + ". Close other programs, or raise --budget.");
    }
    if (report.lines().stream()
        .map(report::procedure)
        .anyMatch(how -> how.inProcess() && how.timed())) {
      warnings.add(
          "The contenders shared one JVM (--in-process), so each one's timing depends on those"
              + " before it.");
    }
    return warnings.stream().map(Text::printable).toList();
  }

  /** Noisy cells matter if they are close to a rival, or so many that the machine must be busy. */
  private List<Cell> tooNoisy() {
    List<Cell> timed = report.cells().stream().filter(cell -> cell.answer().forks() > 0).toList();
    List<Cell> noisy =
        timed.stream()
            .filter(cell -> Report.samples(cell).orElseThrow().spread() > Samples.NOISY_SPREAD)
            .toList();
    return 4 * noisy.size() > timed.size()
        ? noisy
        : noisy.stream().filter(this::hasCloseRival).toList();
  }

  private boolean hasCloseRival(Cell cell) {
    return report.onInstance(cell.instance()).stream()
        .filter(rival -> rival.contender() != cell.contender())
        .flatMap(rival -> report.ratio(cell, rival).stream())
        .anyMatch(ratio -> !ratio.showsDifference());
  }

  private static String some(List<String> items) {
    return items.stream().limit(MOST_NAMED).collect(joining("; "))
        + (items.size() > MOST_NAMED ? "; and " + (items.size() - MOST_NAMED) + " more" : "");
  }
}
