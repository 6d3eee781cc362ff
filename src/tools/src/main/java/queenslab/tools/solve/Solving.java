package queenslab.tools.solve;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.SoloRun;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.tools.DefaultEngine;

/** Searches with one contender, and hands over only boards that the checker has passed. */
public final class Solving {
  private final Task task;
  private final Consumer<Board> consumer;
  private volatile @Nullable Board best;

  /** How the search ended, and what is wrong with its answer if anything is. */
  public record Result(Outcome outcome, Optional<SoloRun.Wrong> finding) {}

  /** With an objective the consumer gets nothing, and {@link #best} has the one board to show. */
  public Solving(Task task, Consumer<Board> consumer) {
    this.task = task;
    this.consumer = task.optimizes() ? board -> best = board : consumer;
  }

  /** Any thread may ask, so that a board survives a search that Ctrl-C finds stuck. */
  public Optional<Board> best() {
    return Optional.ofNullable(best);
  }

  /** Tries the contenders that suit the task, each when the one before has given up. */
  public Result runByDefault(Limits limits) {
    List<String> names = DefaultEngine.forSolve(task);
    Result first = run(Contender.parse(names.get(0)), limits);
    if (first.outcome.reason() != StopReason.GAVE_UP || names.size() == 1) {
      return first;
    }
    try {
      Duration spent = first.outcome.search();
      Limits left = limits.time().map(time -> limits.withTime(time.minus(spent))).orElse(limits);
      return run(Contender.parse(names.get(1)), left);
    } catch (UnsupportedException tooLargeToSearch) {
      return first;
    }
  }

  public Result run(Contender contender, Limits limits) {
    SoloRun run = new SoloRun(contender, task, limits, consumer);
    Outcome outcome = run.run();
    if (run.boardsSeen() < outcome.found()) {
      throw new UnsupportedException(
          contender.name() + " only counts, so it cannot show all its boards");
    }
    return new Result(outcome, run.judge(outcome));
  }
}
