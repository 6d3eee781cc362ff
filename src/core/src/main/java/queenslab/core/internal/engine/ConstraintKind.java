package queenslab.core.internal.engine;

import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The kinds of constraint, each under one name for all solvers. */
public enum ConstraintKind {
  ALLDIFFERENT("alldiff"),
  INVERSE("inverse"),
  /** Ties a variable to a Boolean for each of its values. */
  CHANNEL("channel|mapdomain"),
  /** Clauses, and constraints that hold only under a condition. */
  LOGIC("reif|impl|clause|^sat|^is|bool(or|and|xor)|^(or|and)\\b"),
  NOT_EQUAL("no[tn]equal"),
  LEX("^lex"),
  TABLE("table|allowedassign"),
  ELEMENT("element"),
  COUNTING("count|gcc|among|nvalue|distribute|cardinality"),
  /** What is not linear, such as an absolute value, a product or a maximum. */
  ARITHMETIC("abs|distance|times|intprod|div|mod|max|min|square|pow"),
  /** Sums and comparisons. */
  LINEAR(
      "linear|sum|scal|arithm|equal|less|greater|member|between|mostone|exactlyone|^true|^boolean"),
  OTHER("");

  /** What the solvers' own names for it contain. The first kind that fits is taken. */
  private final Pattern names;

  ConstraintKind(String names) {
    this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
  }

  /** The kind of what a solver calls, say, {@code ALL_DIFF} or {@code AllDifferent}. */
  public static ConstraintKind of(String solversName) {
    String name = solversName.replace("_", "");
    return Stream.of(values())
        .filter(kind -> kind.names.matcher(name).find())
        .findFirst()
        .orElseThrow();
  }

  /** How many of each kind a run's counters report. */
  public static Map<ConstraintKind, Long> in(Map<String, Long> counters) {
    Map<ConstraintKind, Long> kinds = new EnumMap<>(ConstraintKind.class);
    for (ConstraintKind kind : values()) {
      if (counters.containsKey(kind.counter())) {
        kinds.put(kind, counters.get(kind.counter()));
      }
    }
    return kinds;
  }

  /** As in {@code constraints.not-equal}. */
  public String counter() {
    return SearchContext.CONSTRAINTS + "." + this;
  }

  @Override
  public String toString() {
    return Axis.word(this);
  }
}
