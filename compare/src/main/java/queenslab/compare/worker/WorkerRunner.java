package queenslab.compare.worker;

import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Json;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner.Reply;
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
        worker = new WorkerProcess(request.procedure().heap());
      }
      reply = ask(worker, request);
    } catch (IOException e) {
      String why =
          "no worker could be started (%s). It needs a temp folder. --in-process does without.";
      reply = Reply.none(Status.UNAVAILABLE, why.formatted(TextFiles.cause(e)));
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
    long deadline = System.nanoTime() + START_UP.toNanos();
    running.send(Json.write(request));
    while (!cancelled.getAsBoolean()) {
      String line = running.poll();
      if (line == null) {
        if (System.nanoTime() - deadline > 0) {
          return Reply.none(Status.HUNG, "it did not stop at its time limit, and was killed");
        }
      } else if (line.isEmpty()) {
        deadline = System.nanoTime() + allowed;
      } else if (line.equals(WorkerProcess.ENDED)) {
        return died(running.obituary());
      } else {
        return Json.read(line, Reply.class);
      }
    }
    return Reply.none(Status.PENDING, "");
  }

  private Reply died(String obituary) throws InterruptedException {
    // Ctrl-C reaches the worker too, and may kill it before this process has noticed.
    Thread.sleep(CTRL_C_MILLISECONDS);
    Status status = obituary.contains("OutOfMemoryError") ? Status.OUT_OF_MEMORY : Status.CRASHED;
    return cancelled.getAsBoolean() ? Reply.none(Status.PENDING, "") : Reply.none(status, obituary);
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
