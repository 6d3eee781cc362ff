package queenslab.compare.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import queenslab.compare.results.Cell;
import queenslab.compare.results.ContenderSpec;
import queenslab.core.internal.text.Text;

/** Says whether the contenders that should walk one search tree did so. */
final class Trees {
  private static final int MOST_GROUPS_NAMED = 2;

  /** For each tree, the cells that finished each puzzle, where there are several. */
  private final List<List<List<Cell>>> groups;

  private final Report report;

  Trees(Report report) {
    this.report = report;
    groups =
        grouped(
                report.cells().stream()
                    .filter(cell -> cell.answer().complete() && !tree(cell).isEmpty())
                    .filter(cell -> Metric.FAILURES.of(cell.answer()).isPresent()),
                this::tree)
            .map(group -> grouped(group.stream(), Cell::instance).toList())
            .filter(puzzles -> !puzzles.isEmpty())
            .toList();
  }

  private String tree(Cell cell) {
    return report.results().contender(cell.contender()).spec()
            instanceof ContenderSpec.BuiltIn engine
        ? Objects.requireNonNullElse(engine.tree(), "")
        : "";
  }

  private static Stream<List<Cell>> grouped(Stream<Cell> cells, Function<Cell, Object> key) {
    return cells.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream()
        .filter(group -> group.size() > 1);
  }

  Optional<String> matching() {
    List<String> matches =
        groups.stream()
            .filter(puzzles -> puzzles.stream().noneMatch(Trees::differ))
            .map(puzzles -> names(puzzles.stream().flatMap(List::stream)))
            .toList();
    String who =
        matches.size() > MOST_GROUPS_NAMED
            ? "within each of " + matches.size() + " groups of contenders"
            : "for " + String.join(", and for ", matches);
    return Optional.of("Same search tree: the failures and nodes match " + who + ".")
        .filter(sentence -> !matches.isEmpty());
  }

  Stream<String> differing() {
    return groups.stream()
        .flatMap(puzzles -> puzzles.stream().filter(Trees::differ).limit(1))
        .map(this::difference);
  }

  private String difference(List<Cell> cells) {
    Stream<String> failures =
        cells.stream().map(cell -> Figures.count(Metric.FAILURES.of(cell.answer()).orElseThrow()));
    return ("%s should walk the same search tree, but their counters differ on %s. The failures are"
            + " %s. The verdict does not depend on this.")
        .formatted(
            names(cells.stream()),
            report.phrase(cells.get(0).instance()),
            Text.list(failures.toList(), "and"));
  }

  private static boolean differ(List<Cell> cells) {
    return Stream.of(Metric.FAILURES, Metric.NODES)
        .anyMatch(
            metric -> cells.stream().map(Cell::answer).map(metric::of).distinct().count() > 1);
  }

  private String names(Stream<Cell> cells) {
    return Text.list(
        cells.map(Cell::contender).distinct().sorted().map(report::name).toList(), "and");
  }
}
