package queenslab.compare.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.entry.Entrants;
import queenslab.compare.internal.entry.ProgramFailure;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Status;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/** Runs cells in this JVM. A worker is one of these behind a pipe. */
final class LocalRunner implements Runner {
  private final Runnable heartbeat;
  private final BooleanSupplier cancelled;
  private @Nullable Entrant entrant;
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
    if (!request.entrant().equals(entrant)) {
      close();
      entrant = request.entrant();
    }
    if (unusable != null) {
      return unusable;
    }
    try {
      if (contender == null) {
        contender = Entrants.prepare(request.entrant());
      }
      return measure(contender, request);
    } catch (UnsupportedException e) {
      return Reply.none(Status.UNSUPPORTED, String.valueOf(e.getMessage()));
    } catch (BadInputException e) {
      unusable =
          Reply.none(
              e instanceof UnavailableException ? Status.UNAVAILABLE : Status.BAD_INPUT,
              String.valueOf(e.getMessage()));
      return unusable;
    } catch (ProgramFailure e) {
      return Reply.none(Status.CRASHED, String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return Reply.none(
          Status.OUT_OF_MEMORY,
          "it ran out of memory, with a heap of "
              + (Runtime.getRuntime().maxMemory() >> 20)
              + " MB. --heap sets a larger one.");
    } catch (RuntimeException | Error e) {
      return Reply.none(Status.CRASHED, describe(e));
    }
  }

  private Reply measure(Contender ready, Request request) {
    String settings = ready.expandedName();
    if (ready instanceof EngineContender own) {
      own.requireSupported(request.task());
      own.engine().load(own.settings());
      settings =
          request.entrant().kind() == Entrant.Kind.MODEL
              ? request.entrant().expanded()
              : own.resolvedName(request.task());
    }
    Measurement measurement = new Measurement(ready, settings, request, cancelled);
    heartbeat.run();
    Reply reply = measurement.take();
    // Loading classes can use up a short limit by itself, and says nothing about the search.
    if (!hasRun
        && ready instanceof EngineContender
        && reply.answer().status() == Status.TIMEOUT
        && request.procedure().timeLimitS() < 1) {
      heartbeat.run();
      reply = measurement.take();
    }
    hasRun = true;
    return reply;
  }

  /** The root cause, and the place in the contender's own code from which it came. */
  private static String describe(Throwable thrown) {
    Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
    return "it threw "
        + Text.shorten(Text.printable(cause.toString()), 300)
        + Stream.of(cause.getStackTrace())
            .filter(
                frame ->
                    !frame.getClassName().matches("(java|jdk|org\\.chocosolver|com\\.google)\\..*"))
            .limit(1)
            .map(frame -> "\nat " + frame)
            .collect(joining());
  }

  @Override
  public void close() {
    contender = null;
    unusable = null;
    hasRun = false;
  }
}
