package queenslab.tools.count;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Alarm;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.EngineContender;

/**
 * A count in units: on several threads, with progress, and perhaps a checkpoint or as one shard.
 */
final class DividedCount {
  private static final Duration SAVE_EVERY = Duration.ofSeconds(1);

  private final Counting.Observer observer;
  private final Shard shard;
  private final @Nullable Path file;
  private final LongCount count;
  private final Supplier<Checkpoint.Work> job;
  private final Set<String> counters = new LinkedHashSet<>();
  private final long start = System.nanoTime();
  private double earlierSeconds;
  private int unitsSaved = -1;
  private boolean saveFailed;

  DividedCount(
      EngineContender contender,
      Task task,
      Shard shard,
      @Nullable Path file,
      Counting.Observer observer) {
    this.observer = observer;
    this.shard = shard;
    this.file = file;
    Checkpoint saved = file != null && Files.exists(file) ? Checkpoint.read(file) : null;
    Division fastest = Division.of(contender, task);
    Division division =
        saved == null || saved.job().scheme().equals(fastest.scheme()) ? fastest : fastest.older();
    count = new LongCount(division, shard);
    job = () -> Checkpoint.Work.of(task, division);
    if (file != null && saved != null) {
      resume(saved, file);
    }
    counters.add(contender.resolvedName(task));
  }

  private void resume(Checkpoint saved, Path from) {
    Optional<String> difference = saved.job().difference(job.get());
    if (difference.isPresent() || !saved.shard().equals(shard)) {
      throw new BadInputException(
          "%s is the checkpoint of another count: %s. It is left as it is. Name another file."
              .formatted(
                  from, difference.orElse("it is shard " + saved.shard() + ", not " + shard)));
    }
    count.resume(saved);
    earlierSeconds = saved.seconds();
    unitsSaved = saved.done();
    counters.addAll(saved.counters());
    observer.note("Resuming from " + from + ", with " + percentDone() + "% done.");
  }

  Counting.Result run(int threads, Limits limits) {
    AtomicBoolean late = new AtomicBoolean();
    observer.starting(count.unitsDone(), count.units(), () -> saved(StopReason.CANCELLED));
    save();
    boolean finished;
    Alarm deadline = Alarm.after(limits.time(), () -> late.set(true));
    Alarm ticks = Alarm.every(SAVE_EVERY, this::tick);
    try (deadline;
        ticks) {
      finished = count.run(threads, () -> late.get() || limits.isCancelled());
    } finally {
      save();
    }
    StopReason cut = limits.isCancelled() ? StopReason.CANCELLED : StopReason.TIME_LIMIT;
    return saved(finished ? StopReason.COMPLETE : cut);
  }

  private void tick() {
    save();
    observer.progress(count.unitsDone());
  }

  private synchronized Counting.Result saved(StopReason reason) {
    save();
    String unsaved = saveFailed ? snapshot().toJson() : null;
    return new Counting.Result(reason, count.found(), OptionalDouble.of(percentDone()), unsaved);
  }

  private double percentDone() {
    return count.units() == 0 ? 100 : Math.floor(1000.0 * count.unitsDone() / count.units()) / 10;
  }

  private Checkpoint snapshot() {
    return count.checkpoint(
        job.get(),
        Math.round(earlierSeconds * 1000 + (System.nanoTime() - start) / 1e6) / 1000.0,
        List.copyOf(counters));
  }

  /** A failed save leaves the last good one in place, and the count goes on. */
  private synchronized void save() {
    if (file == null || unitsSaved == count.unitsDone()) {
      return;
    }
    Checkpoint now = snapshot();
    try {
      AtomicFiles.save(file, now.toJson());
      unitsSaved = now.done();
      saveFailed = false;
    } catch (BadInputException e) {
      if (!saveFailed) {
        observer.note(
            "Warning: " + e.getMessage() + ". Counting goes on, and saving is tried again.");
      }
      saveFailed = true;
    }
  }
}
