package queenslab.compare.worker;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.NamedContenders;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner.Reply;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;

/** Runs cells in this JVM. A worker is one of these behind a pipe. */
final class LocalRunner implements Runner {
  private final Runnable heartbeat;
  private final BooleanSupplier cancelled;
  private @Nullable NamedContender named;
  private @Nullable Contender contender;
  private @Nullable Reply unusable;
  private boolean hasRun;

  /** The heartbeat comes before each stretch of work that the time limit bounds. */
  LocalRunner(Runnable heartbeat, BooleanSupplier cancelled) {
    this.heartbeat = heartbeat;
    this.cancelled = cancelled;
  }

  @Override
  public Reply run(Request request) {
    if (!request.named().equals(named)) {
      close();
      named = request.named();
    }
    if (unusable != null) {
      return unusable;
    }
    Reply reply = attempt(() -> measure(prepared(request), request));
    if (unusable != null || request.repeat() != null || !(contender instanceof Submission work)) {
      return reply;
    }
    Limits limits = request.procedure().limits().withCancellation(cancelled);
    heartbeat.run();
    Reply judged =
        attempt(
            () ->
                work.checkOwnRun(request.task(), reply.answer(), limits)
                    .map(fault -> new Reply(fault.answer(), fault.boards(), null))
                    .orElse(reply));
    heartbeat.run();
    return attempt(
        () -> {
          CellResult answer = judged.answer().withReview(work.review(request.task(), limits));
          return new Reply(
              work.hasLeftAThread() ? answer.abandoningItsJvm() : answer,
              judged.summary(),
              judged.activity());
        });
  }

  private Contender prepared(Request request) {
    if (contender == null) {
      contender = NamedContenders.open(request.named(), request.classes(), request.task().goal());
    }
    return contender;
  }

  private Reply attempt(Supplier<Reply> work) {
    try {
      return work.get();
    } catch (UnsupportedException e) {
      return Reply.none(Status.UNSUPPORTED, String.valueOf(e.getMessage()));
    } catch (BadInputException e) {
      unusable =
          Reply.none(
              e instanceof UnavailableException ? Status.UNAVAILABLE : Status.BAD_INPUT,
              String.valueOf(e.getMessage()));
      return unusable;
    } catch (ProgramFailure e) {
      String message = String.valueOf(e.getMessage());
      return e.isWrongAnswer()
          ? new Reply(CellResult.wrong(message), null, null)
          : Reply.none(Status.CRASHED, message);
    } catch (NoVerdict e) {
      return Reply.none(e.status(), String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return Reply.none(
          Status.OUT_OF_MEMORY,
          "it ran out of memory, with a heap of "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB. --heap sets a larger one.");
    } catch (RuntimeException | Error e) {
      return Reply.none(Status.CRASHED, ProgramFailure.describe(e));
    }
  }

  private Reply measure(Contender ready, Request request) {
    String settings = ready.expandedName();
    if (ready instanceof EngineContender own) {
      own.requireSupported(request.task());
      own.engine().load(own.settings());
      settings = own.resolvedName(request.task());
    } else if (ready instanceof Submission work) {
      settings = work.resolvedName(request.named().expanded());
    }
    Measurement measurement = new Measurement(ready, settings, request, cancelled);
    heartbeat.run();
    Reply reply = measurement.take();
    // Loading classes can use up a short limit by itself, and says nothing about the search.
    if (!hasRun
        && !request.named().isExternal()
        && reply.answer().status() == Status.TIMEOUT
        && !reply.answer().spoiltItsJvm()
        && request.procedure().timeLimitS() < 1) {
      heartbeat.run();
      reply = measurement.take();
    }
    hasRun = hasRun || OpenSquares.reduced(request.task().puzzle()).contradiction().isEmpty();
    return reply;
  }

  @Override
  public void close() {
    contender = null;
    unusable = null;
    hasRun = false;
  }
}
