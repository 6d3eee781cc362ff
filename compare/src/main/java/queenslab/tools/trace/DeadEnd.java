package queenslab.tools.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/**
 * Says why some domains hold no board. It reads the domains alone, so that a student can check the
 * reason on the picture, whichever engine failed.
 */
final class DeadEnd {
  private final List<Long> domains;

  /** The rows that ran out, and how. */
  record Reason(List<Integer> rows, String text) {}

  DeadEnd(List<Long> domains) {
    this.domains = domains;
  }

  Optional<Reason> reason() {
    return emptyRow().or(this::emptyColumn).or(this::tooFewLines);
  }

  private Optional<Reason> emptyRow() {
    return Optional.of(domains.indexOf(0L))
        .filter(row -> row >= 0)
        .map(row -> new Reason(List.of(row), "row " + (row + 1) + " has no value left"));
  }

  private Optional<Reason> emptyColumn() {
    int column = Long.numberOfTrailingZeros(~domains.stream().reduce(0L, (a, b) -> a | b));
    return column < domains.size()
        ? Optional.of(new Reason(List.of(), "no row can take column " + (column + 1)))
        : Optional.empty();
  }

  /** By Hall's theorem, an allDifferent fails just when k rows have fewer than k lines left. */
  private Optional<Reason> tooFewLines() {
    return Stream.of(
            crowd("column", (row, column) -> column),
            crowd("rising diagonal", (row, column) -> row + column),
            crowd("falling diagonal", (row, column) -> row - column))
        .flatMap(Optional::stream)
        .min(Comparator.comparingInt(reason -> reason.rows().size()));
  }

  /** Gives each row a line of its own. The rows that a failed attempt visits have one too few. */
  private Optional<Reason> crowd(String kind, IntBinaryOperator lineOf) {
    Map<Integer, Integer> owners = new HashMap<>();
    List<Integer> rows = new ArrayList<>(IntStream.range(0, domains.size()).boxed().toList());
    // The smallest domains go first, to find a small crowd.
    rows.sort(Comparator.comparingInt(row -> Long.bitCount(domains.get(row))));
    for (int row : rows) {
      SortedSet<Integer> visited = new TreeSet<>();
      if (!seat(row, lineOf, owners, visited)) {
        String names =
            Text.list(visited.stream().map(each -> String.valueOf(each + 1)).toList(), "and");
        String text =
            "rows "
                + names
                + " have only "
                + Text.count(visited.size() - 1L, kind)
                + " between them";
        return Optional.of(new Reason(List.copyOf(visited), text));
      }
    }
    return Optional.empty();
  }

  private boolean seat(
      int row, IntBinaryOperator lineOf, Map<Integer, Integer> owners, SortedSet<Integer> visited) {
    visited.add(row);
    for (long left = domains.get(row); left != 0; left &= left - 1) {
      int line = lineOf.applyAsInt(row, Long.numberOfTrailingZeros(left));
      Integer owner = owners.get(line);
      if (owner == null || (!visited.contains(owner) && seat(owner, lineOf, owners, visited))) {
        owners.put(line, row);
        return true;
      }
    }
    return false;
  }
}
