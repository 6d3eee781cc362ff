package queenslab.handwritten.internal.local;

import java.util.Arrays;
import java.util.Optional;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Settings;

/** Hill climbing, with sideways moves and random restarts. */
public final class HillClimbEngine extends OneBoardEngine {
  private static final Axis.Numeric SIDEWAYS =
      new Axis.Numeric("plateaus", "sideways", 0, Integer.MAX_VALUE - 1, 0, true);

  /** A step looks at every square. */
  private static final int LARGEST_SIZE = 2000;

  /** On a puzzle with no board, restarts would go on for ever. */
  private static final int MOST_RESTARTS = 10_000;

  private enum WhenStuck {
    RESTARTS
  }

  public HillClimbEngine() {
    super(
        "hill-climb",
        "Steepest descent; one board, and it often gets stuck",
        "HillClimbing.java",
        LARGEST_SIZE,
        SIDEWAYS,
        Axis.optional("when stuck", WhenStuck.values()),
        Axis.SEED);
  }

  @Override
  Optional<int[]> search(Settings settings, SearchContext context) {
    int[][] open = new int[context.size()][];
    Arrays.setAll(open, context.squares()::columns);
    HillClimbing search = new HillClimbing(open, settings.number(Axis.SEED), context::shouldStop);
    int allowed = settings.has(WhenStuck.RESTARTS) ? MOST_RESTARTS : 0;
    int restarts = 0;
    boolean solved = search.climb(settings.number(SIDEWAYS));
    for (; !solved && restarts < allowed && !context.shouldStop(); restarts++) {
      solved = search.climb(settings.number(SIDEWAYS));
    }
    context.add(SearchContext.STEPS, search.steps);
    context.add(SearchContext.RESTARTS, restarts);
    return solved ? Optional.of(search.queen) : Optional.empty();
  }
}
