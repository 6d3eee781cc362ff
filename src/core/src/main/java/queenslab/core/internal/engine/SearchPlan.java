package queenslab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * How an engine will do a task.
 *
 * @param settings the plain words that will run, with presets resolved
 * @param sources the files that show how it works, named relative to the engine's class
 * @param search searches the context's open squares, none of whose rows or columns is empty, and
 *     tells whether it covered the whole search space
 */
public record SearchPlan(
    Settings settings,
    Capacity capacity,
    List<String> sources,
    Tree tree,
    Predicate<SearchContext> search) {

  /**
   * What can be said of the search tree.
   *
   * @param name plans whose trees have the same name fail equally often, on any engine
   * @param traceable whether the search tells a {@link SearchListener} of its steps
   */
  public record Tree(Optional<String> name, boolean traceable) {
    public static final Tree OPAQUE = new Tree(Optional.empty(), false);
  }
}
