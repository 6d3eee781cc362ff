package queenslab.coursework.assignment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
          Map.ofEntries(
              Map.entry("choco", "Choco"),
              Map.entry("cpsat", "CP-SAT"),
              Map.entry("ortools-cp", "OR-Tools' classic solver"),
              Map.entry("minizinc", "MiniZinc")));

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
      String other = "it is one for " + SOLVERS.getOrDefault(used, used);
      String found = used.isEmpty() ? "no such model was found in it" : other;
      return List.of("it must be a model for " + SOLVERS.get(solver) + ", and " + found);
    }
    Map<String, Long> measured = counters.getOrDefault(largest, Map.of());
    if (measured.isEmpty()
        && (symmetry == Symmetry.REDUCED || maxConstraints != null || maxFailures != null)) {
      return List.of("its rules are measured at n = " + largest + ", and it did not finish there");
    }
    List<String> broken = brokenByKinds(counters.values());
    String at = " at n = " + largest;
    excess(measured, "constraints", maxConstraints).ifPresent(text -> broken.add(text + at));
    excess(measured, "failures", maxFailures).ifPresent(text -> broken.add(text + at));
    long all = PublishedCounts.of(largest, false).orElse(0);
    if (symmetry == Symmetry.REDUCED && measured.getOrDefault(AnswerChecker.KEPT, 0L) >= all) {
      broken.add("it must break symmetry, and it keeps all " + Text.count(all, "board") + at);
    }
    for (Map.Entry<Integer, Map<String, Long>> size : counters.entrySet()) {
      long kept = size.getValue().getOrDefault(AnswerChecker.KEPT, 0L);
      long sets = PublishedCounts.of(size.getKey(), true).orElse(kept);
      if (symmetry == Symmetry.UNIQUE && kept > sets) {
        broken.add(
            "it must keep one board of each set, and at n = %s it keeps %s of %s"
                .formatted(size.getKey(), Text.count(kept, "board"), Text.count(sets, "set")));
        break;
      }
    }
    return broken;
  }

  private List<String> brokenByKinds(Collection<Map<String, Long>> counters) {
    Set<ConstraintKind> has = new TreeSet<>();
    counters.forEach(one -> has.addAll(ConstraintKind.in(one).keySet()));
    List<String> names = has.stream().map(Object::toString).toList();
    String kinds = has.isEmpty() ? "none" : "only " + Text.list(names, "and");
    List<String> broken = new ArrayList<>();
    require.stream()
        .filter(kind -> !has.contains(kind))
        .forEach(
            kind -> broken.add("it must use " + kind + ", and of constraints it has " + kinds));
    forbid.stream()
        .filter(has::contains)
        .forEach(kind -> broken.add("it must not use " + kind + ", and it does"));
    return broken;
  }

  private static Optional<String> excess(
      Map<String, Long> counters, String name, @Nullable Long most) {
    long found = counters.getOrDefault(name, 0L);
    if (most == null || found <= most) {
      return Optional.empty();
    }
    String limit = Text.number(most) + " " + name;
    return Optional.of("it may have at most " + limit + ", and it has " + Text.number(found));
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
      String some =
          "at least one board of each set, and at n = " + largest + " leave some boards out";
      all.add(
          "Break symmetry. A board's rotations and reflections make a set of up to eight boards. Keep %s. In a model, the constraints must do this."
              .formatted(symmetry == Symmetry.UNIQUE ? "exactly one board of each set" : some));
    }
    String at = "At n = " + largest;
    if (maxConstraints != null) {
      all.add(at + " the model may have at most " + Text.count(maxConstraints, "constraint") + ".");
    }
    if (maxFailures != null) {
      all.add(
          "%s its search may have at most %s, which are the dead ends that the marking counts when it runs your model with your search."
              .formatted(at, Text.count(maxFailures, "failure")));
    }
    return all;
  }
}
