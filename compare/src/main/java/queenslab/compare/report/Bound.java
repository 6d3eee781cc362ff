package queenslab.compare.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import queenslab.compare.results.Cell;
import queenslab.core.internal.text.Text;

/**
 * The tightest bound that a right contender gave on a puzzle's objective.
 *
 * @param optimal whether some board meets it, which makes it the optimum
 * @param label the value, with whose it is
 */
record Bound(int instance, double value, boolean optimal, String label) {
  private static final int MOST_NAMED = 3;

  static Optional<Bound> of(Report report, int instance) {
    return report.onInstance(instance).stream()
        .flatMap(cell -> report.value(cell, Metric.BOUND).stream().boxed())
        .min(Comparator.comparingDouble(bound -> report.sense(Metric.BOUND) * bound))
        .map(value -> of(report, instance, value));
  }

  private static Bound of(Report report, int instance, double value) {
    List<Cell> boards = having(report, instance, Metric.OBJECTIVE, value);
    List<Cell> proofs = boards.stream().filter(report::solved).toList();
    List<String> names =
        (proofs.isEmpty() ? having(report, instance, Metric.BOUND, value) : proofs)
            .stream().map(cell -> report.name(cell.contender())).toList();
    String who =
        names.size() > MOST_NAMED
            ? names.get(0) + " and " + (names.size() - 1) + " others"
            : Text.list(names, "and");
    String wording =
        boards.isEmpty()
            ? "bound %s, by %s"
            : proofs.isEmpty()
                ? "optimum %s, since a board meets the bound of %s"
                : "optimum %s, proved by %s";
    return new Bound(
        instance, value, !boards.isEmpty(), wording.formatted(Figures.count(value), who));
  }

  private static List<Cell> having(Report report, int instance, Metric metric, double value) {
    return report.onInstance(instance).stream()
        .filter(cell -> report.value(cell, metric).equals(OptionalDouble.of(value)))
        .toList();
  }
}
