package queenslab.compare.results;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** What is to be run: every contender on every instance. */
public record Experiment(
    Goal goal,
    boolean unique,
    @Nullable Objective objective,
    List<Instance> instances,
    List<NamedContender> contenders,
    RunOptions procedure,
    String command) {
  /** What each contender is asked about a puzzle. */
  public Task task(Puzzle puzzle) {
    return new Task(puzzle, goal, unique, objective);
  }

  public boolean asksTheSameAs(Experiment other) {
    return goal == other.goal
        && unique == other.unique
        && Objects.equals(objective, other.objective);
  }

  public Experiment withContenders(List<NamedContender> others) {
    return new Experiment(goal, unique, objective, instances, others, procedure, command);
  }

  Experiment withProcedure(RunOptions other) {
    return new Experiment(goal, unique, objective, instances, contenders, other, command);
  }

  /**
   * The first way in which the other is a different experiment. The command's spelling is not one.
   *
   * @param editable whether what the puzzles', models' and scripts' files hold may have changed
   */
  public Optional<String> difference(Experiment other, boolean editable) {
    BiPredicate<Instance, Instance> samePuzzle =
        (a, b) ->
            a.file().equals(b.file())
                && ((editable && !a.file().isEmpty()) || a.fingerprint().equals(b.fingerprint()));
    BiPredicate<NamedContender, NamedContender> sameContender =
        (a, b) ->
            (editable && a.isSupplied() && b.isSupplied())
                ? a.name().equals(b.name())
                : a.isSameAs(b);
    if (!asksTheSameAs(other)) {
      return Optional.of("the goal differs");
    }
    if (!match(instances, other.instances, samePuzzle)) {
      return Optional.of("the puzzles differ");
    }
    if (!match(contenders, other.contenders, sameContender)) {
      return Optional.of("the contenders differ");
    }
    return procedure.fits(other.procedure)
        ? Optional.empty()
        : Optional.of("the limits or the timing options differ");
  }

  private static <T> boolean match(List<T> these, List<T> those, BiPredicate<T, T> same) {
    return these.size() == those.size()
        && IntStream.range(0, these.size()).allMatch(i -> same.test(these.get(i), those.get(i)));
  }

  /** Runs that are set side by side each keep their own limits. */
  public RunOptions procedureOf(NamedContender contender) {
    return Objects.requireNonNullElse(contender.procedure(), procedure);
  }

  /** Whether the instances come from files, as opposed to being a series of sizes. */
  public boolean hasFiles() {
    return instances.stream().anyMatch(instance -> !instance.file().isEmpty());
  }
}
