package queenslab.core;

import org.jspecify.annotations.Nullable;

/**
 * A question, which alone decides the answer.
 *
 * @param unique whether solutions that are rotations or reflections of each other count as one. The
 *     one reported is the lexicographically smallest of them that fits the givens.
 * @param objective turns the goal {@link Goal#FIRST} into finding a best board. Each board that is
 *     handed over is then better than the one before, and complete means proved best.
 */
public record Task(Puzzle puzzle, Goal goal, boolean unique, @Nullable Objective objective) {
  public Task {
    if (objective != null && (goal.wantsAll() || unique)) {
      throw new BadInputException(
          "an objective asks for one best board, so it cannot go with counting, listing or unique"
              + " boards");
    }
    int weighted = objective == null ? 0 : objective.weights().size();
    if (weighted > 0 && weighted != puzzle.size()) {
      throw new BadInputException(
          "the weights are for n = " + weighted + ", but the puzzle has n = " + puzzle.size());
    }
  }

  /** A task with no objective. */
  public Task(Puzzle puzzle, Goal goal, boolean unique) {
    this(puzzle, goal, unique, null);
  }

  /** The task over all boards. */
  public static Task of(Puzzle puzzle, Goal goal) {
    return new Task(puzzle, goal, false);
  }

  /** The task of finding a best board. */
  public static Task best(Puzzle puzzle, Objective objective) {
    return new Task(puzzle, Goal.FIRST, false, objective);
  }

  public boolean optimizes() {
    return objective != null;
  }
}
