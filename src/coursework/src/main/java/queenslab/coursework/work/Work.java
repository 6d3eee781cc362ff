package queenslab.coursework.work;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.UnsupportedException;

/**
 * Someone's own model or program, ready to run. It hands over evidence, and decides nothing: its
 * boards as it gave them, and in the outcome its total and how it ended.
 */
public interface Work {
  /**
   * What is known of the work itself.
   *
   * @param solver the library of its model, or ""
   * @param search which search ran, or "" where there is no choice
   * @param remarks how it was read, where that is not plain from its source
   * @param cause a mistake that is there to see in its code
   * @param alsoPrints whether it is a solver's program whose own run can be judged too
   */
  record Facts(
      String solver,
      String search,
      List<String> remarks,
      @Nullable String cause,
      boolean alsoPrints) {
    public static final String OWN_SEARCH = "its own";

    public static Facts of(Collection<String> remarks) {
      return new Facts("", "", List.copyOf(remarks), null, false);
    }
  }

  /** Throws a {@link Trouble} if it leaves nothing to judge. */
  Outcome search(Task task, Limits limits, Consumer<Board> consumer);

  default Facts facts() {
    return Facts.of(List.of());
  }

  /** The engine that searches its model in this JVM, under a name, if one does. */
  default Optional<EngineContender> engine(String name) {
    return Optional.empty();
  }

  /** Some boards of a size that has too many to enumerate: those of a second after the first. */
  default Outcome sample(Task task, Limits limits, Consumer<Board> consumer) {
    AtomicLong stopAt = new AtomicLong(Long.MAX_VALUE);
    BooleanSupplier stop = () -> limits.isCancelled() || System.nanoTime() > stopAt.get();
    Consumer<Board> startClock =
        board -> stopAt.compareAndSet(Long.MAX_VALUE, System.nanoTime() + 1_000_000_000);
    return search(task, limits.withCancellation(stop), consumer.andThen(startClock));
  }

  static void requirePlainTask(Task task, String kind) {
    if (task.puzzle().hasGivens() || task.optimizes()) {
      throw new UnsupportedException(
          kind
              + " is given only n, so it cannot take placed queens, blocked squares or an"
              + " objective");
    }
  }

  /** Hands over a finished list of boards, as far as the limit on boards allows. */
  static Outcome deliver(
      List<Board> boards, Outcome whole, Limits limits, Consumer<Board> consumer) {
    boards.stream().limit(limits.boards()).forEach(consumer);
    return boards.size() < limits.boards()
        ? whole
        : ended(whole, StopReason.BOARD_LIMIT, limits.boards());
  }

  static Outcome ended(Outcome outcome, StopReason reason, long found) {
    return new Outcome(reason, found, outcome.counters(), outcome.build(), outcome.search());
  }

  /** The outcome of a run that has shown nothing. */
  static Outcome stopped(StopReason reason) {
    return outcome(reason, 0, Duration.ZERO);
  }

  /** The outcome of a run that has no counters. */
  static Outcome outcome(StopReason reason, long found, Duration time) {
    return new Outcome(reason, found, Map.of(), Duration.ZERO, time);
  }
}
