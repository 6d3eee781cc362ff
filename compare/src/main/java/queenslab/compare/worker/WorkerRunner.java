package queenslab.compare.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Json;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner.Reply;
import queenslab.core.internal.engine.Threads;
import queenslab.formats.TextFiles;

/** Runs contenders in another JVM. A crash or a hang costs one cell: the next gets a new JVM. */
final class WorkerRunner implements Runner {
  /** For starting the JVM, loading a library and compiling a model, none of which is timed. */
  private static final Duration START_UP = Duration.ofSeconds(60);

  private static final Duration LEAST_GRACE = Duration.ofSeconds(3);
  private static final long CTRL_C_MILLISECONDS = 100;

  private final BooleanSupplier cancelled;
  private @Nullable WorkerProcess worker;

  WorkerRunner(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  @Override
  public Reply run(Request request) {
    Reply reply;
    try {
      if (worker == null) {
        worker = new WorkerProcess(request);
      }
      reply = ask(worker, request);
    } catch (IOException e) {
      close();
      reply =
          Reply.none(
              Status.UNAVAILABLE,
              "no worker could be started ("
                  + TextFiles.cause(e)
                  + "). It needs a temp folder. --in-process does without.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      reply = Reply.none(Status.PENDING, "");
    }
    if (reply.answer().spoiltItsJvm() || reply.answer().status() == Status.PENDING) {
      close();
    }
    return reply;
  }

  private Reply ask(WorkerProcess running, Request request) throws InterruptedException {
    RunOptions procedure = request.procedure();
    // A sample of short runs comes between two heartbeats too, and lasts a fraction of the budget.
    Duration grace =
        LEAST_GRACE
            .plus(procedure.timeLimit().dividedBy(10))
            .plusMillis(Math.round(procedure.budgetS() * 250));
    long allowed = procedure.timeLimit().plus(grace).toNanos();
    AtomicLong deadline = new AtomicLong(System.nanoTime() + START_UP.toNanos());
    Optional<String> line =
        Threads.await(
            running.ask(Json.write(request), () -> deadline.set(System.nanoTime() + allowed)),
            () -> cancelled.getAsBoolean() || System.nanoTime() - deadline.get() > 0);
    if (line.isPresent() && !line.get().equals(WorkerProcess.ENDED)) {
      return Json.read(line.orElseThrow(), Reply.class);
    }
    Reply lost = Reply.none(Status.HUNG, "it did not stop at its time limit, and was killed");
    if (line.isPresent()) {
      String obituary = running.obituary();
      lost =
          Reply.none(
              obituary.contains("OutOfMemoryError") ? Status.OUT_OF_MEMORY : Status.CRASHED,
              obituary);
      // Ctrl-C reaches the worker too, and may kill it before this process has noticed.
      Thread.sleep(CTRL_C_MILLISECONDS);
    }
    return cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()
        ? Reply.none(Status.PENDING, "")
        : lost;
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
