package queenslab.compare.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import queenslab.compare.results.Machine;
import queenslab.core.internal.text.Text;

/** The plain sentences of a report: who won, what the search trees show, and what to distrust. */
final class Commentary {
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
    warnings.addAll(new TimingWarnings(report).warnings());
    if (report.lines().stream()
        .map(report::procedure)
        .anyMatch(how -> how.inProcess() && how.timed())) {
      warnings.add(
          "The contenders shared one JVM (--in-process), so each one's timing depends on those"
              + " before it.");
    }
    return warnings.stream().map(Text::printable).toList();
  }
}
