package queenslab.compare.internal.results;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import queenslab.core.Goal;

/** What is to be run: every contender on every instance. */
public record Experiment(
    Goal goal,
    boolean unique,
    List<Instance> instances,
    List<Entrant> contenders,
    Procedure procedure,
    String command) {
  /**
   * The first way in which the other is a different experiment. The command's spelling is not one.
   */
  public Optional<String> difference(Experiment other) {
    if (goal != other.goal || unique != other.unique) {
      return Optional.of("the goal differs");
    }
    if (!puzzles().equals(other.puzzles())) {
      return Optional.of("the puzzles differ");
    }
    if (!identities().equals(other.identities())) {
      return Optional.of("the contenders differ");
    }
    return procedure.fits(other.procedure)
        ? Optional.empty()
        : Optional.of("the limits or the timing options differ");
  }

  private List<String> puzzles() {
    return instances.stream()
        .map(instance -> instance.file() + " " + instance.fingerprint())
        .toList();
  }

  private List<List<Object>> identities() {
    return contenders.stream().map(Entrant::identity).toList();
  }

  /** Runs that are set side by side each keep their own limits. */
  public Procedure procedureOf(Entrant contender) {
    return Objects.requireNonNullElse(contender.procedure(), procedure);
  }

  /** Whether the instances come from files, as opposed to being a series of sizes. */
  public boolean hasFiles() {
    return instances.stream().anyMatch(instance -> !instance.file().isEmpty());
  }
}
