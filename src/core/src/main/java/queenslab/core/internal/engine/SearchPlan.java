package queenslab.core.internal.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.core.internal.board.Symmetry;

/**
 * How an engine will do a task.
 *
 * @param settings the plain words that will run, with presets resolved
 * @param sources the files that show how it works, named relative to the engine's class
 * @param symmetries those that the search is ready to break, if the task has them
 * @param search searches the context's open squares, none of whose rows or columns is empty, and
 *     tells whether it covered the whole search space
 */
public record SearchPlan(
    Settings settings,
    Capacity capacity,
    List<String> sources,
    Tree tree,
    List<Symmetry> symmetries,
    Predicate<SearchContext> search) {

  /** A plan that breaks the symmetries that its words name. */
  public SearchPlan(
      Settings settings,
      Capacity capacity,
      List<String> sources,
      Tree tree,
      Predicate<SearchContext> search) {
    this(settings, capacity, sources, tree, SharedWords.symmetries(settings), search);
  }

  /**
   * What can be said of the search tree.
   *
   * @param name plans whose trees have the same name fail equally often, on any engine
   * @param traceable whether the search tells a {@link SearchListener} of its steps
   */
  public record Tree(Optional<String> name, boolean traceable) {
    public static final Tree OPAQUE = new Tree(Optional.empty(), false);

    /** A name made of words, such as what propagation achieves and how the search branches. */
    public static String named(Enum<?>... words) {
      return Stream.of(words).map(Axis::word).collect(joining(":"));
    }
  }
}
