package queenslab.compare.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import queenslab.compare.check.ChecksPerformed;
import queenslab.compare.results.Cell;
import queenslab.compare.results.ContenderSpec;
import queenslab.core.internal.text.Text;

/** Says whether the contenders that should walk one search tree did so. */
final class Trees {
  private final Report report;
  private final Map<String, List<Integer>> groups = new LinkedHashMap<>();

  Trees(Report report) {
    this.report = report;
    for (int contender = 0; contender < report.contenders(); contender++) {
      String tree =
          report.results().contender(contender).spec() instanceof ContenderSpec.BuiltIn engine
              ? engine.tree()
              : null;
      if (tree != null
          && report.ofContender(contender).stream().anyMatch(cell -> cell.answer().complete())) {
        groups.computeIfAbsent(tree, key -> new ArrayList<>()).add(contender);
      }
    }
  }

  List<String> matching() {
    return groups.values().stream()
        .filter(group -> !compared(group).isEmpty() && mismatches(group).isEmpty())
        .map(
            group ->
                "Same search tree: the failures and nodes of %s match on %s."
                    .formatted(
                        names(group), ChecksPerformed.where(report.results(), compared(group))))
        .toList();
  }

  List<String> differing() {
    return groups.values().stream()
        .flatMap(group -> mismatches(group).stream().limit(1).map(at -> difference(group, at)))
        .toList();
  }

  private String difference(List<Integer> group, int instance) {
    List<String> failures =
        finished(group, instance).stream()
            .map(cell -> Figures.count(Metric.FAILURES.of(cell.answer()).orElseThrow()))
            .toList();
    return names(group)
        + " should walk the same search tree, but their counters differ on "
        + report.results().instance(instance).phrase()
        + ". The failures are "
        + Text.list(failures, "and")
        + ". The verdict does not depend on this.";
  }

  /** The instances that at least two of the group finished. */
  private List<Integer> compared(List<Integer> group) {
    return IntStream.range(0, report.instances())
        .filter(instance -> finished(group, instance).size() > 1)
        .boxed()
        .toList();
  }

  private List<Integer> mismatches(List<Integer> group) {
    return compared(group).stream()
        .filter(at -> finished(group, at).stream().map(Trees::counters).distinct().count() > 1)
        .toList();
  }

  private static List<Object> counters(Cell cell) {
    return List.of(Metric.FAILURES.of(cell.answer()), Metric.NODES.of(cell.answer()));
  }

  private List<Cell> finished(List<Integer> group, int instance) {
    return group.stream()
        .flatMap(contender -> report.cell(instance, contender).stream())
        .filter(cell -> cell.answer().complete() && Metric.FAILURES.of(cell.answer()).isPresent())
        .toList();
  }

  private String names(List<Integer> group) {
    return Text.list(group.stream().map(report::name).toList(), "and");
  }
}
