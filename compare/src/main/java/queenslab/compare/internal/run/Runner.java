package queenslab.compare.internal.run;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.check.Survey;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.results.Status;
import queenslab.core.Task;

/** Runs one contender's cells, one at a time: in a worker JVM, or in this one. */
public interface Runner extends AutoCloseable {
  /**
   * One piece of work.
   *
   * @param timed whether to go on to timed runs after the checked one
   * @param bucket which boards the survey keeps
   */
  record Request(Entrant entrant, Task task, Procedure procedure, boolean timed, int bucket) {}

  /** The answer, and the boards if any were handed over. */
  record Reply(Answer answer, @Nullable Survey survey) {
    static Reply none(Status status, String note) {
      return new Reply(Answer.none(status, note), null);
    }
  }

  /** Never throws for a contender's fault: the reply says what happened. */
  Reply run(Request request);

  @Override
  void close();

  static Runner of(Procedure procedure, BooleanSupplier cancelled) {
    return procedure.inProcess()
        ? new LocalRunner(() -> {}, cancelled)
        : new WorkerRunner(cancelled);
  }
}
