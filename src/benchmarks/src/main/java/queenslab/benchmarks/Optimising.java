package queenslab.benchmarks;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.engine.Contenders;

/** Minimising the distance, against the lower bound n / 2 * (n / 2 + 1). */
final class Optimising {
  private static final Objective DISTANCE =
      Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE);

  private Optimising() {}

  static void run(int n, int seconds, List<String> sweeps) {
    long bound = (long) (n / 2) * (n / 2 + 1);
    for (String name :
        sweeps.stream().flatMap(sweep -> Contenders.expand(sweep).stream()).toList()) {
      Puzzle puzzle = Puzzle.of(n);
      List<Board> boards = new ArrayList<>();
      Outcome outcome =
          Contender.parse(name)
              .run(
                  Task.best(puzzle, DISTANCE),
                  Limits.NONE.withTime(Duration.ofSeconds(seconds)),
                  boards::add);
      Benchmarks.require(!boards.isEmpty(), name + " found no board");
      Board best = boards.get(boards.size() - 1);
      long value = Verifier.value(DISTANCE, best);
      Benchmarks.require(
          Verifier.check(puzzle, best).isEmpty() && value == outcome.best().orElseThrow(), name);
      System.out.printf(
          Locale.ROOT,
          "%s, n = %d: %d, %.2f%% above the lower bound, %s after %.1f s. %s%n",
          name,
          n,
          value,
          100.0 * value / bound - 100,
          outcome.isComplete() ? "proved" : "unproved",
          outcome.build().plus(outcome.search()).toMillis() / 1e3,
          outcome.counters());
    }
  }
}
