package queenslab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.count.Checkpoint;
import queenslab.compare.internal.count.LongCount;
import queenslab.compare.internal.results.AtomicFiles;
import queenslab.compare.internal.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Alarm;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.EngineContender;
import queenslab.formats.TextFiles;

/**
 * A count in units: on several threads, with progress, and perhaps a checkpoint or as one shard.
 */
final class DividedCount {
  private static final Duration SAVE_EVERY = Duration.ofSeconds(1);

  private final Terminal terminal;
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
      Terminal terminal, EngineContender contender, Task task, Shard shard, @Nullable Path file) {
    this.terminal = terminal;
    this.shard = shard;
    this.file = file;
    Division division = Division.of(contender, task);
    count = new LongCount(division, shard);
    job = () -> Checkpoint.Work.of(task, division);
    if (file != null) {
      if (Files.exists(file)) {
        resume(file);
      }
      AtomicFiles.requireWritable(file);
    }
    counters.add(contender.resolvedName(task));
  }

  private void resume(Path from) {
    Checkpoint saved = Checkpoint.read(from);
    Optional<String> difference =
        saved
            .job()
            .difference(job.get())
            .or(
                () ->
                    saved.shard().equals(shard)
                        ? Optional.empty()
                        : Optional.of("it is shard " + saved.shard() + ", not " + shard));
    if (difference.isPresent()) {
      throw new BadInputException(
          from
              + " is the checkpoint of another count: "
              + difference.get()
              + ". It is left as it is. Name another file.");
    }
    count.resume(saved);
    earlierSeconds = saved.seconds();
    unitsSaved = saved.done();
    counters.addAll(saved.counters());
    terminal.note("Resuming from " + from + ", with " + share() + " done.");
  }

  int run(int threads, Optional<Duration> timeLimit) {
    AtomicBoolean late = new AtomicBoolean();
    terminal.ifStuck(
        () -> {
          save();
          reportUnfinished();
        });
    save();
    boolean finished;
    Progress progress = new Progress(terminal, count.unitsDone(), count.units());
    Alarm deadline = Alarm.after(timeLimit, () -> late.set(true));
    Alarm ticks =
        Alarm.every(
            SAVE_EVERY,
            () -> {
              save();
              progress.show(count.unitsDone(), "");
            });
    try (progress;
        deadline;
        ticks) {
      finished = count.run(threads, () -> late.get() || terminal.interrupted());
    } finally {
      save();
    }
    if (!finished) {
      reportUnfinished();
    } else if (shard.equals(Shard.WHOLE)) {
      terminal.print(count.found() + "\n");
    } else {
      terminal.note("Shard " + shard + " is finished. `queens merge` adds the parts up.");
    }
    if (file != null && hasUnsavedWork()) {
      terminal.note(
          "The checkpoint is out of date. Save this as "
              + file
              + " to keep the work:\n"
              + snapshot().toJson());
      return Exit.BAD_INPUT;
    }
    return finished ? Exit.DONE : Exit.INCONCLUSIVE;
  }

  private void reportUnfinished() {
    terminal.note(
        CountCommand.lowerBound(
                terminal.interrupted() ? StopReason.CANCELLED : StopReason.TIME_LIMIT,
                count.found())
            + " The run is "
            + share()
            + " done"
            + (file == null
                ? ". With --checkpoint FILE it could be resumed."
                : ", and the same command resumes it."));
  }

  private String share() {
    return (count.units() == 0 ? 100 : Math.floor(1000.0 * count.unitsDone() / count.units()) / 10)
        + "%";
  }

  private synchronized boolean hasUnsavedWork() {
    return unitsSaved != count.unitsDone();
  }

  private Checkpoint snapshot() {
    return count.checkpoint(
        job.get(),
        Math.round(earlierSeconds * 1000 + (System.nanoTime() - start) / 1e6) / 1000.0,
        List.copyOf(counters));
  }

  /** A failed save leaves the last good one in place, and the count goes on. */
  private synchronized void save() {
    if (file == null || !hasUnsavedWork()) {
      return;
    }
    Checkpoint now = snapshot();
    try {
      AtomicFiles.write(file, now.toJson());
      unitsSaved = now.done();
      saveFailed = false;
    } catch (IOException e) {
      if (!saveFailed) {
        terminal.note(
            "Cannot save "
                + file
                + ": "
                + TextFiles.cause(e)
                + ". Counting goes on, and saving is tried again.");
      }
      saveFailed = true;
    }
  }
}
