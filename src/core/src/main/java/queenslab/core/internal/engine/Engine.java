package queenslab.core.internal.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.core.Task;

/**
 * A way of searching, found through {@link java.util.ServiceLoader}. Every engine is made at
 * start-up, so its constructor must not touch its library.
 */
public interface Engine {
  String name();

  String summary();

  /** The choices on offer. They drive validation, help and the contract tests. */
  List<Axis> axes();

  /**
   * Works out how these words would do the task, and starts nothing.
   *
   * @throws UnsupportedException with the reason, if they cannot do it
   */
  SearchPlan plan(Settings settings, Task task);

  /** Why words that other engines take are missing here. */
  default Map<String, String> missingWords() {
    return Map.of();
  }

  /** The library and its version, if there is one. */
  default Optional<String> library() {
    return Optional.empty();
  }

  /** Loads the library, outside any clock, or throws {@link UnavailableException}. */
  default void load(Settings settings) {}
}
