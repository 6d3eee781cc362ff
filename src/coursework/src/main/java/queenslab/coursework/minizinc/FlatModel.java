package queenslab.coursework.minizinc;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.compare.results.Json;
import queenslab.core.internal.engine.ConstraintKind;
import queenslab.core.internal.engine.SearchContext;

/**
 * A model as MiniZinc has flattened it for one size, in FlatZinc, which has one item on each line.
 *
 * @param time how long that took, by MiniZinc's own clock
 */
record FlatModel(List<String> items, Duration time) {
  private static final Pattern RESTART =
      Pattern.compile("::\\s*+(?:restart_\\w++|relax_and_reconstruct)\\([^()]*+\\)");

  private static final Pattern CONSTRAINT = Pattern.compile("constraint (\\w++)\\(.*");

  /** An equation of two variables only defines one by the other, and is not counted. */
  private static final Pattern DEFINITION =
      Pattern.compile(
          "constraint"
              + " (int_eq\\(|bool2int|int_lin_eq\\((\\w++|\\[[^\\]]*+\\]),\\[\\w++,\\w++\\]).*");

  /** A library in which the global constraints stay whole, so that they can be counted. */
  static final List<String> WHOLE_GLOBALS =
      List.of(
          "fzn_all_different_int(array[int] of var int: x)",
          "fzn_table_int(array[int] of var int: x, array[int, int] of int: t)",
          "fzn_lex_less_int(array[int] of var int: x, array[int] of var int: y)",
          "fzn_lex_lesseq_int(array[int] of var int: x, array[int] of var int: y)",
          "fzn_inverse(array[int] of var int: f, array[int] of var int: invf)");

  /** Among the items stand MiniZinc's messages, in JSON, with whatever the model has printed. */
  static FlatModel read(String output) {
    List<String> items = new ArrayList<>();
    double seconds = 0;
    for (String line : output.lines().toList()) {
      if (line.startsWith("{")) {
        seconds += Json.read(line, JsonNode.class).at("/statistics/flatTime").asDouble();
      } else {
        items.add(line);
      }
    }
    return new FlatModel(items, Duration.ofNanos(Math.round(seconds * 1e9)));
  }

  /** Its numbers of variables, of constraints, and of those of each kind. */
  Map<String, Long> size() {
    Map<String, Long> counters = new HashMap<>(Map.of(SearchContext.CONSTRAINTS, 0L));
    counters.put(
        SearchContext.VARIABLES, items.stream().filter(item -> item.startsWith("var ")).count());
    for (String item : items) {
      Matcher constraint = CONSTRAINT.matcher(item);
      if (constraint.matches() && !DEFINITION.matcher(item).matches()) {
        String name =
            constraint
                .group(1)
                .replaceFirst("^fzn_", "")
                .replaceFirst("_ne$", "_not_equal")
                .replaceFirst("^int_(lin_)?(eq|le|lt)$", "linear");
        counters.merge(ConstraintKind.of(name).counter(), 1L, Long::sum);
        counters.merge(SearchContext.CONSTRAINTS, 1L, Long::sum);
      }
    }
    return counters;
  }

  FlatModel withoutRestarts() {
    List<String> plain = new ArrayList<>(items);
    plain.replaceAll(
        item -> item.startsWith("solve") ? RESTART.matcher(item).replaceAll("") : item);
    return new FlatModel(plain, time);
  }

  String text() {
    return String.join("\n", items);
  }
}
