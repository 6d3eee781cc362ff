package queenslab.coursework.assignment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.internal.engine.ConstraintKind;
import queenslab.core.internal.text.Text;

/**
 * What an exercise asks beyond the right answer.
 *
 * @param requireBoards whether right counts with no boards fail
 * @param solver the library that the work must be a model for, or ""
 */
public record Rules(
    boolean requireBoards,
    Symmetry symmetry,
    String solver,
    Set<ConstraintKind> require,
    Set<ConstraintKind> forbid,
    @Nullable Long maxConstraints,
    @Nullable Long maxFailures) {

  public static final Map<String, String> SOLVERS =
      new TreeMap<>(
          Map.of(
              "choco",
              "Choco",
              "cpsat",
              "CP-SAT",
              "ortools-cp",
              "OR-Tools' classic solver",
              "minizinc",
              "MiniZinc"));

  /** Which boards may be left out. */
  public enum Symmetry {
    NONE,
    REDUCED,
    UNIQUE
  }

  /**
   * The rules that right answers still break, each with what was found in its place.
   *
   * @param used the solver of the work's model, or ""
   * @param counters of each finished search, by its size
   */
  public List<String> broken(String used, Map<Integer, Map<String, Long>> counters, int largest) {
    if (!solver.isEmpty() && !solver.equals(used)) {
      return List.of(
          "it must be a model for "
              + SOLVERS.get(solver)
              + ", and "
              + (used.isEmpty()
                  ? "no such model was found in it"
                  : "it is one for " + SOLVERS.getOrDefault(used, used)));
    }
    Map<String, Long> measured = counters.getOrDefault(largest, Map.of());
    if (measured.isEmpty()
        && (symmetry == Symmetry.REDUCED || maxConstraints != null || maxFailures != null)) {
      return List.of("its rules are measured at n = " + largest + ", and it did not finish there");
    }
    List<String> broken = new ArrayList<>(brokenByKinds(counters.values()));
    String at = " at n = " + largest;
    excess(measured, "constraints", maxConstraints).ifPresent(text -> broken.add(text + at));
    excess(measured, "failures", maxFailures).ifPresent(text -> broken.add(text + at));
    long all = PublishedCounts.of(largest, false).orElse(0);
    if (symmetry == Symmetry.REDUCED && measured.getOrDefault(AnswerChecker.KEPT, 0L) >= all) {
      broken.add("it must break symmetry, and it keeps all " + Text.count(all, "board") + at);
    }
    if (symmetry == Symmetry.UNIQUE) {
      counters.entrySet().stream()
          .flatMap(size -> tooMany(size.getKey(), size.getValue()).stream())
          .limit(1)
          .forEach(broken::add);
    }
    return broken;
  }

  private List<String> brokenByKinds(Collection<Map<String, Long>> counters) {
    Set<ConstraintKind> has = new TreeSet<>();
    counters.forEach(one -> has.addAll(ConstraintKind.in(one).keySet()));
    String kinds =
        has.isEmpty()
            ? "none"
            : "only " + Text.list(has.stream().map(Object::toString).toList(), "and");
    return Stream.concat(
            require.stream()
                .filter(kind -> !has.contains(kind))
                .map(kind -> "it must use " + kind + ", and of constraints it has " + kinds),
            forbid.stream()
                .filter(has::contains)
                .map(kind -> "it must not use " + kind + ", and it does"))
        .toList();
  }

  private static Optional<String> excess(
      Map<String, Long> counters, String name, @Nullable Long most) {
    long found = counters.getOrDefault(name, 0L);
    return most == null || found <= most
        ? Optional.empty()
        : Optional.of(
            "it may have at most "
                + Text.number(most)
                + " "
                + name
                + ", and it has "
                + Text.number(found));
  }

  private static Optional<String> tooMany(int n, Map<String, Long> counters) {
    long kept = counters.getOrDefault(AnswerChecker.KEPT, 0L);
    long sets = PublishedCounts.of(n, true).orElse(kept);
    return kept <= sets
        ? Optional.empty()
        : Optional.of(
            "it must keep one board of each set, and at n = %s it keeps %s of %s"
                .formatted(n, Text.count(kept, "board"), Text.count(sets, "set")));
  }

  /** The rules as the sheet states them. */
  List<String> sentences(int largest) {
    List<String> all = new ArrayList<>();
    if (!solver.isEmpty()) {
      all.add("Write a model for " + SOLVERS.get(solver) + ".");
    }
    require.forEach(kind -> all.add("The model must have a constraint of the kind " + kind + "."));
    forbid.forEach(kind -> all.add("The model must have no constraint of the kind " + kind + "."));
    if (symmetry != Symmetry.NONE) {
      all.add(
          "Break symmetry. A board's rotations and reflections make a set of up to eight boards. "
              + (symmetry == Symmetry.UNIQUE
                  ? "Keep exactly one board of each set."
                  : "Keep at least one board of each set, and at n = "
                      + largest
                      + " leave some boards out.")
              + " In a model, the constraints must do this.");
    }
    if (maxConstraints != null) {
      all.add(
          "At n = "
              + largest
              + " the model may have at most "
              + Text.count(maxConstraints, "constraint")
              + ".");
    }
    if (maxFailures != null) {
      all.add(
          "At n = "
              + largest
              + " its search may have at most "
              + Text.count(maxFailures, "failure")
              + ", which are the dead ends that the marking counts when it runs your model with"
              + " your search.");
    }
    return all;
  }
}
