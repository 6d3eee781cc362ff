package queenslab.core.internal.engine;

import java.util.List;
import java.util.Optional;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;

/**
 * A way of searching, found through {@link java.util.ServiceLoader}. An implementation describes
 * itself without touching its library, which is loaded only by {@link #load} and {@link #search}.
 */
public interface Engine {
  String name();

  String summary();

  /** The choices on offer. They drive validation, help and the contract tests. */
  List<Axis> axes();

  Capacity capacity(Settings settings, Goal goal, boolean emptyBoard);

  /** The files that show how it works, named relative to the engine's class. */
  List<String> sources(Settings settings);

  /**
   * Searches the job's open squares, none of whose rows or columns is empty.
   *
   * @return whether the whole search space was covered
   */
  boolean search(Job job);

  /** The library and its version, if there is one. */
  default Optional<String> library() {
    return Optional.empty();
  }

  /** Loads the library, outside any clock, or throws {@link UnavailableException}. */
  default void load(Settings settings) {}

  /** Why a word that other engines take does not apply here. */
  default Optional<String> whyNot(String word) {
    return Optional.empty();
  }

  /** Why these words cannot be used together, if so. */
  default Optional<String> objection(Settings settings) {
    return Optional.empty();
  }

  /** Why these words cannot be used for this task, if so. */
  default Optional<String> objection(Settings settings, Task task) {
    return Optional.empty();
  }

  /** The plain words that will run, where words such as {@code tuned} depend on the task. */
  default Settings resolve(Settings settings, Goal goal, OpenSquares squares) {
    return settings;
  }

  /** A name for the search tree. Contenders whose trees have the same name fail equally often. */
  default Optional<String> tree(Settings settings) {
    return Optional.empty();
  }

  /** Whether the search tells a {@link SearchListener} of its steps. */
  default boolean traces(Settings settings) {
    return false;
  }

  /** The class that a user's model for this engine takes as its first parameter. */
  default Optional<String> modelApi() {
    return Optional.empty();
  }
}
