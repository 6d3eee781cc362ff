package queenslab.core.internal.engine;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.core.Task;

/**
 * A way of searching, found through {@link java.util.ServiceLoader}. Every engine is made at
 * start-up, so its constructor must not touch its library.
 */
public abstract class Engine {
  private final String name;
  private final String summary;
  private final List<Axis> axes;

  protected Engine(String name, String summary, Axis... axes) {
    this.name = name;
    this.summary = summary;
    this.axes = List.of(axes);
  }

  public final String name() {
    return name;
  }

  public final String summary() {
    return summary;
  }

  /**
   * The choices on offer. They drive validation, help and the contract tests. An engine whose enums
   * use its library gives them here, and not to the constructor.
   */
  public List<Axis> axes() {
    return axes;
  }

  final boolean takes(String word) {
    return axes().stream().anyMatch(axis -> axis.accepts(word));
  }

  /**
   * Works out how these words would do the task, and starts nothing.
   *
   * @throws UnsupportedException with the reason, if they cannot do it
   */
  public abstract SearchPlan plan(Settings settings, Task task);

  /** Why words that other engines take are missing here. */
  public Map<String, String> missingWords() {
    return Map.of();
  }

  /** The library and its version, if there is one. */
  public Optional<String> library() {
    return Optional.empty();
  }

  /** How to read a user's code, if the engine can run that as its {@link Settings#user}. */
  public Optional<LibraryCalls> calls() {
    return Optional.empty();
  }

  /** Loads the library, outside any clock, or throws {@link UnavailableException}. */
  public void load(Settings settings) {}
}
