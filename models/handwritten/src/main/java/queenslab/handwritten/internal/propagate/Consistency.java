package queenslab.handwritten.internal.propagate;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import queenslab.core.internal.engine.Pruning;

/** How hard each allDifferent propagates. Forward checking always runs. */
enum Consistency {
  FC,
  BC,
  AC;

  List<Propagator> propagators() {
    List<Propagator> propagators = new ArrayList<>(List.of(new ForwardChecking()));
    for (Lines lines : Lines.values()) {
      switch (this) {
        case FC -> {}
        case BC -> propagators.add(new HallIntervals(lines));
        case AC -> propagators.add(domains -> new Matching(lines, domains).propagate());
      }
    }
    return propagators;
  }

  /** What a trace may give as a reason. */
  Set<Pruning> rules() {
    return switch (this) {
      case FC -> Set.of(Pruning.FORCED_QUEENS);
      case BC -> Set.of(Pruning.FORCED_QUEENS, Pruning.ROW_INTERVALS, Pruning.USED_DIAGONALS);
      case AC ->
          Set.of(
              Pruning.FORCED_QUEENS,
              Pruning.LAST_IN_COLUMN,
              Pruning.ROW_SETS,
              Pruning.USED_DIAGONALS);
    };
  }

  /** The file with its strongest propagator. */
  String source() {
    return switch (this) {
      case FC -> "ForwardChecking.java";
      case BC -> "HallIntervals.java";
      case AC -> "Matching.java";
    };
  }
}
