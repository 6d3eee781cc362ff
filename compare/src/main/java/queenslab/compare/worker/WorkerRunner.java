package queenslab.compare.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Json;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.formats.TextFiles;

/** Runs contenders in another JVM. A crash or a hang costs one cell: the next gets a new JVM. */
final class WorkerRunner implements Runner {
  /** For starting the JVM, loading a library and compiling a model, none of which is timed. */
  private static final Duration START_UP = Duration.ofSeconds(60);

  private static final Duration LEAST_GRACE = Duration.ofSeconds(3);
  private static final long POLL_MILLISECONDS = 50;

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
        boolean marking =
            !request.procedure().timed() && request.entrant().kind() != NamedContender.Kind.ENGINE;
        worker = new WorkerProcess(request.procedure().heap(), marking);
      }
      worker.send(Json.write(request));
      reply = await(worker, request.procedure());
    } catch (IOException e) {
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

  private Reply await(WorkerProcess running, RunOptions procedure) throws InterruptedException {
    // A sample of short runs comes between two heartbeats too, and lasts a fraction of the budget.
    Duration grace =
        LEAST_GRACE
            .plus(procedure.timeLimit().dividedBy(10))
            .plusMillis(Math.round(procedure.budgetS() * 250));
    long allowed = START_UP.toNanos();
    long lastHeard = System.nanoTime();
    while (!cancelled.getAsBoolean()) {
      String line = running.poll(POLL_MILLISECONDS);
      if (line == null && System.nanoTime() - lastHeard > allowed) {
        return Reply.none(Status.HUNG, "it did not stop at its time limit, and was killed");
      } else if (WorkerProcess.ENDED.equals(line)) {
        String obituary = running.obituary();
        // Ctrl-C reaches the worker too, and may kill it before this process has noticed.
        Thread.sleep(POLL_MILLISECONDS * 2);
        return cancelled.getAsBoolean()
            ? Reply.none(Status.PENDING, "")
            : Reply.none(
                obituary.contains("OutOfMemoryError") ? Status.OUT_OF_MEMORY : Status.CRASHED,
                obituary);
      } else if (line != null && !line.isEmpty()) {
        return Json.read(line, Reply.class);
      } else if (line != null) {
        allowed = procedure.timeLimit().plus(grace).toNanos();
        lastHeard = System.nanoTime();
      }
    }
    return Reply.none(Status.PENDING, "");
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
