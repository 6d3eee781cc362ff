package queenslab.compare.worker;

import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.contender.SecondRun;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner.Reply;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;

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
    if (unusable != null
        || request.repeat() != null
        || !(contender instanceof SuppliedContender supplied)) {
      return reply;
    }
    Limits limits = request.procedure().limits().withCancellation(cancelled);
    heartbeat.run();
    Reply judged = attempt(() -> afterSecondRun(supplied, request.task(), reply, limits));
    heartbeat.run();
    return attempt(
        () -> judged.with(judged.answer().withReview(supplied.notes(request.task(), limits))));
  }

  private static Reply afterSecondRun(Contender contender, Task task, Reply first, Limits limits) {
    return AnswerChecker.judge(first.answer(), ExpectedAnswer.of(task, Optional.empty()))
            .isPresent()
        ? first
        : SecondRun.refuting(contender, task, first.answer(), limits)
            .map(second -> new Reply(second.answer(), second.boards(), null))
            .orElse(first);
  }

  private Contender prepared(Request request) throws ReflectiveOperationException {
    NamedContender wanted = request.named();

    if (contender == null) {
      contender =
          wanted.spec() instanceof ContenderSpec.BuiltIn engine
              ? Contenders.parse(engine.words())
              : Class.forName(request.opener())
                  .asSubclass(SuppliedContender.Opener.class)
                  .getConstructor()
                  .newInstance()
                  .open(wanted, request.prepared(), request.task().goal());
    }
    return contender;
  }

  private Reply attempt(Callable<Reply> work) {
    try {
      return work.call();
    } catch (Exception | Error e) {
      Unanswered end = Unanswered.of(e);
      Reply none = Reply.none(end.status(), end.note());
      unusable = end.status().cannotEnter() ? none : null;
      return none;
    }
  }

  private Reply measure(Contender ready, Request request) {
    String settings = ready.expandedName();
    if (ready instanceof EngineContender own) {
      own.requireSupported(request.task());
      own.engine().load(own.settings());
      settings = own.resolvedName(request.task());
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
