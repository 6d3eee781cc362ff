package queenslab.coursework.java;

import static java.util.Comparator.comparing;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.UserModel.Variable;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;

/** Picks the queens out of a program's variables, and keeps to that choice at every size. */
final class QueenFinder {
  private static final int MOST_GROUPS_LISTED = 6;

  private final Optional<String> named;
  private volatile List<VariableGroup> groups = List.of();
  private volatile ModelCapture.@Nullable Site chosen;

  /** {@code named} is the user's own choice, by name or by line. */
  QueenFinder(Optional<String> named) {
    this.named = named;
  }

  /** The queens of a run that was given n. They may be for another size. */
  VariableGroup find(
      Map<ModelCapture.Site, List<Object>> made, int n, Function<Object, Variable> describe) {
    groups = VariableGroup.all(made, describe);
    Optional<VariableGroup> queens = peek(made, n, describe);
    if (queens.isEmpty()) {
      throw named.isPresent()
          ? refusal("no variables go by " + Text.quote(named.get()))
          : chosen == null
              ? cannotTell()
              : new Trouble(Trouble.Kind.UNSUPPORTED, "for n = " + n + " it makes no queens");
    }
    chosen = queens.get().site();
    return queens.get();
  }

  /** The same without deciding anything, for one of the several models that a program may solve. */
  Optional<VariableGroup> peek(
      Map<ModelCapture.Site, List<Object>> made, int n, Function<Object, Variable> describe) {
    if (named.isPresent()) {
      return Optional.of(VariableGroup.named(named.get(), made, describe))
          .filter(group -> !group.variables().isEmpty());
    }
    List<VariableGroup> all = VariableGroup.all(made, describe);
    return chosen == null
        ? candidates(all, n).stream().findFirst()
        : all.stream().filter(group -> group.site().equals(chosen) && group.isBoard()).findFirst();
  }

  /**
   * Helpers can have a board's shape too. So unless the last run's first variables were the only
   * ones that fit, each candidate is chosen in turn until the boards show that it is the queens.
   */
  void settle(int n, IntPredicate givesValidBoards) {
    List<VariableGroup> made =
        groups.stream().filter(group -> group.variables().size() > 1).toList();
    List<VariableGroup> fitting =
        candidates(groups, n).stream().filter(group -> group.n() == n).toList();
    if (fitting.isEmpty() || fitting.equals(made.subList(0, 1))) {
      return;
    }
    for (VariableGroup group : fitting) {
      chosen = group.site();
      if (givesValidBoards.test(n)) {
        return;
      }
    }
    throw cannotTell();
  }

  /** The groups with a board's shape, and first those of the size that was asked for. */
  private List<VariableGroup> candidates(List<VariableGroup> all, int n) {
    return all.stream()
        .filter(group -> named.isEmpty() && group.isBoard() && group.n() > 1)
        .sorted(
            comparing((VariableGroup group) -> group.n() != n)
                .thenComparing(VariableGroup::squares))
        .toList();
  }

  private Trouble cannotTell() {
    return refusal("cannot tell which variables are the queens");
  }

  private Trouble refusal(String problem) {
    List<String> made =
        groups.stream().limit(MOST_GROUPS_LISTED).map(VariableGroup::toString).toList();
    return new Trouble(
        Trouble.Kind.UNKNOWN_QUEENS,
        problem
            + ". It makes "
            + (made.isEmpty() ? "no integer variables" : Text.list(made, "and"))
            + ", and the queens are n variables over n values, or n × n Booleans");
  }
}
