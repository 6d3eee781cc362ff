package queenslab.core;

/**
 * A question, which alone decides the answer.
 *
 * @param unique whether solutions that are rotations or reflections of each other count as one. The
 *     one reported is the lexicographically smallest of them that fits the givens.
 */
public record Task(Puzzle puzzle, Goal goal, boolean unique) {
  /** The task over all boards. */
  public static Task of(Puzzle puzzle, Goal goal) {
    return new Task(puzzle, goal, false);
  }
}
