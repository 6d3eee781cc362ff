package queenslab.tools.count;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.EngineContender;
import queenslab.tools.DefaultEngine;

/**
 * Counts a task's boards: in one search, or in units when threads or a checkpoint call for that.
 *
 * @param threads null leaves the choice to the contender's words, and then to the task's size
 */
public record Counting(
    Task task,
    Contender contender,
    @Nullable Integer threads,
    Shard shard,
    @Nullable Path checkpoint) {

  /**
   * How a count ended.
   *
   * @param found the count if the whole job is complete, and otherwise a lower bound
   * @param percentDone known only for a count in units
   * @param unsaved the checkpoint's text, if the file could not be brought up to date
   */
  public record Result(
      StopReason reason, long found, OptionalDouble percentDone, @Nullable String unsaved) {}

  /** Follows a count in units. */
  public interface Observer {
    void note(String text);

    /** {@code saveNow} saves and tells how far the count is, without waiting for its threads. */
    void starting(int unitsDone, int units, Supplier<Result> saveNow);

    void progress(int unitsDone);
  }

  /** A count, and what is wrong with it if anything is. */
  public record Judged(Result result, Optional<SoloRun.Wrong> finding) {}

  public Judged run(Limits limits, Observer observer) {
    SoloRun whole = new SoloRun(contender, task, limits, board -> {});
    if (!(contender instanceof EngineContender) && (threads != null || checkpoint != null)) {
      throw new BadInputException(
          "--model cannot go with --threads or --checkpoint. A solver's model takes the word"
              + " threads=K.");
    }
    Result result =
        contender instanceof EngineContender engine
            ? count(engine, whole, limits, observer)
            : inOneSearch(whole);
    // A shard's sum is only a part of the count.
    StopReason reason = shard.equals(Shard.WHOLE) ? result.reason : StopReason.GAVE_UP;
    return new Judged(
        result,
        whole.judge(new Outcome(reason, result.found, Map.of(), Duration.ZERO, Duration.ZERO)));
  }

  private static Result inOneSearch(SoloRun whole) {
    Outcome outcome = whole.run();
    return new Result(outcome.reason(), outcome.found(), OptionalDouble.empty(), null);
  }

  private Result count(EngineContender contender, SoloRun whole, Limits limits, Observer observer) {
    contender.requireSupported(task);
    boolean ownThreads = contender.settings().isNamed(Axis.THREADS);
    if (ownThreads && threads != null) {
      throw new BadInputException("give either --threads or the word threads=K, not both");
    }
    boolean failureLimited = limits.failures() != Limits.NONE.failures();
    boolean mustDivide = checkpoint != null || (threads != null && threads > 1);
    if (mustDivide && failureLimited) {
      throw new BadInputException(
          "--failure-limit applies to one search, so it cannot go with --threads or --checkpoint");
    }
    boolean large =
        contender.engine() instanceof Division.Provider
            && !task.puzzle().hasGivens()
            && task.puzzle().size() > DefaultEngine.LARGEST_SMALL_COUNT;
    if (!mustDivide && (!large || failureLimited)) {
      return inOneSearch(whole);
    }
    int usual = large ? Runtime.getRuntime().availableProcessors() : 1;
    int workers =
        threads != null ? threads : ownThreads ? contender.settings().number(Axis.THREADS) : usual;
    EngineContender single =
        new EngineContender(
            contender.name(), contender.engine(), contender.settings().without(Axis.THREADS));
    return new DividedCount(single, task, shard, checkpoint, observer).run(workers, limits);
  }
}
