package queenslab.tools.solve;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.DefaultEngine;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.engine.UnsupportedException;

/** Searches with one contender, and hands over only boards that the verifier has passed. */
public final class Solving {
  private final Task task;
  private final Consumer<Board> consumer;
  private volatile @Nullable Board best;

  /** With an objective the consumer gets nothing, and {@link #best} has the one board to show. */
  public Solving(Task task, Consumer<Board> consumer) {
    this.task = task;
    this.consumer = consumer;
  }

  /** Any thread may ask, so that a board survives a search that Ctrl-C finds stuck. */
  public Optional<Board> best() {
    return Optional.ofNullable(best);
  }

  /** Tries the contenders that suit the task, each when the one before has given up. */
  public Outcome runByDefault(Limits limits) {
    List<String> names = DefaultEngine.forSolve(task);
    Outcome outcome = run(Contender.parse(names.get(0)), limits);
    if (outcome.reason() != StopReason.GAVE_UP || names.size() == 1) {
      return outcome;
    }
    try {
      Limits left =
          limits.time().map(time -> limits.withTime(time.minus(outcome.search()))).orElse(limits);
      return run(Contender.parse(names.get(1)), left);
    } catch (UnsupportedException tooLargeToSearch) {
      return outcome;
    }
  }

  public Outcome run(Contender contender, Limits limits) {
    Outcome outcome = contender.run(task, limits, this::verify);
    Objective objective = task.objective();
    Board last = best;
    if (objective != null
        && last != null
        && !outcome.best().equals(OptionalLong.of(Verifier.value(objective, last)))) {
      throw new IllegalStateException(contender.name() + " gave a wrong value for " + last);
    }
    return outcome;
  }

  private void verify(Board board) {
    Verifier.check(task.puzzle(), board)
        .ifPresent(
            violation -> {
              throw new IllegalStateException(
                  "the engine gave an invalid board: " + violation.message());
            });
    if (task.optimizes()) {
      best = board;
    } else {
      consumer.accept(board);
    }
  }
}
