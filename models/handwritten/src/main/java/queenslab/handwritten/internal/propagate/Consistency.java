package queenslab.handwritten.internal.propagate;

import java.util.ArrayList;
import java.util.List;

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

  /** The file with its strongest propagator. */
  String source() {
    return switch (this) {
      case FC -> "ForwardChecking.java";
      case BC -> "HallIntervals.java";
      case AC -> "Matching.java";
    };
  }
}
