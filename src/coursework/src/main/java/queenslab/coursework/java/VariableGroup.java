package queenslab.coursework.java;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Function;
import queenslab.core.internal.engine.UserModel.Variable;
import queenslab.core.internal.text.Text;

/**
 * Variables that belong together, and so may be the queens.
 *
 * @param site where they were made, which is the same at every size
 * @param min the least value of any of them, and {@code max} the greatest
 */
record VariableGroup(ModelCapture.Site site, List<Object> variables, long min, long max) {
  /** Stands for variables that were not all made in one place. */
  static final ModelCapture.Site SCATTERED = new ModelCapture.Site(-1, 0);

  static VariableGroup of(
      ModelCapture.Site site, List<Object> variables, Function<Object, Variable> describe) {
    LongSummaryStatistics bounds = new LongSummaryStatistics();
    for (Object variable : variables) {
      Variable described = describe.apply(variable);
      bounds.accept(described.min());
      bounds.accept(described.max());
    }
    return new VariableGroup(site, variables, bounds.getMin(), bounds.getMax());
  }

  /** A group for each place that makes variables, and one for those that are made one by one. */
  static List<VariableGroup> all(
      Map<ModelCapture.Site, List<Object>> sites, Function<Object, Variable> describe) {
    List<VariableGroup> groups = new ArrayList<>();
    sites.forEach((site, made) -> groups.add(of(site, made, describe)));
    List<Object> single =
        sites.values().stream().filter(made -> made.size() == 1).flatMap(List::stream).toList();
    if (!single.isEmpty()) {
      groups.add(of(SCATTERED, single, describe));
    }
    return groups;
  }

  /** Whether these are n × n Booleans. */
  boolean squares() {
    long side = Math.round(Math.sqrt(variables.size()));
    return min == 0 && max == 1 && side * side == variables.size();
  }

  /** The size of the board that they would stand for. */
  int n() {
    return squares() ? (int) Math.round(Math.sqrt(variables.size())) : variables.size();
  }

  /** Whether they have the shape of a board: squares, or n variables over n values. */
  boolean isBoard() {
    return squares() || max - min + 1 == variables.size();
  }

  int firstColumn() {
    return (int) (isBoard() ? min : Math.max(0, Math.min(1, min)));
  }

  @Override
  public String toString() {
    String where = site.equals(SCATTERED) ? "" : " on line " + site.line();
    return Text.count(variables.size(), "variable") + " from " + min + " to " + max + where;
  }
}
