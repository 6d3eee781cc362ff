package queenslab.coursework.java;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.UserModel.Request;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;

/** Picks the queens out of a program's variables, and keeps to that choice at every size. */
final class QueenFinder {
  private static final int MOST_GROUPS_LISTED = 6;

  private final Optional<String> named;
  private final LibraryReader library;
  private volatile List<VariableGroup> groups = List.of();
  private volatile ModelCapture.@Nullable Site chosen;

  /** {@code named} is the user's own choice, by name or by line. */
  QueenFinder(Optional<String> named, LibraryReader library) {
    this.named = named;
    this.library = library;
  }

  /** The queens of a run that was given n. They may be for another size. */
  VariableGroup find(ModelCapture run, Request request, int n) {
    groups = VariableGroup.all(run.variables(library.model(request)), library::describe);
    Optional<VariableGroup> queens = peek(run, request, n);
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
  Optional<VariableGroup> peek(ModelCapture run, Request request, int n) {
    Map<ModelCapture.Site, List<Object>> made = run.variables(library.model(request));
    if (named.isPresent()) {
      return goingBy(named.get(), made);
    }
    List<VariableGroup> all = VariableGroup.all(made, library::describe);
    return chosen == null
        ? candidates(all, n).stream().findFirst()
        : all.stream().filter(group -> group.site().equals(chosen) && group.isBoard()).findFirst();
  }

  /** Those made on the line of that number, or those named like {@code name[3]} or name_3. */
  private Optional<VariableGroup> goingBy(String name, Map<ModelCapture.Site, List<Object>> made) {
    Pattern indexed = Pattern.compile(Pattern.quote(name) + "[\\W\\d_]*");
    Predicate<Object> fits = one -> indexed.matcher(library.describe(one).name()).matches();
    List<Object> found = new ArrayList<>();
    made.forEach(
        (site, all) ->
            found.addAll(name.equals("" + site.line()) ? all : all.stream().filter(fits).toList()));
    return found.isEmpty() ? Optional.empty() : Optional.of(scattered(found));
  }

  /** Variables that are the queens by someone's word, wherever they were made. */
  VariableGroup scattered(List<Object> variables) {
    return VariableGroup.of(VariableGroup.SCATTERED, variables, library::describe);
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
    String makes =
        ". It makes " + (made.isEmpty() ? "no integer variables" : Text.list(made, "and"));
    String shape = ", and the queens are n variables over n values, or n × n Booleans";
    return new Trouble(Trouble.Kind.UNKNOWN_QUEENS, problem + makes + shape);
  }
}
