package queenslab.compare.internal.run;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.internal.check.Survey;
import queenslab.compare.internal.entry.Entrants;
import queenslab.compare.internal.loading.Compilation;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.results.Status;
import queenslab.core.Task;

/** Runs contenders, one request at a time: in a worker JVM, or in this one. */
public interface Runner extends AutoCloseable {
  /**
   * One piece of work: a checked run, or with {@code repeat} a sample.
   *
   * @param bucket which boards a checked run's survey keeps
   * @param compiled the classes of a user's Java
   */
  record Request(
      Entrant entrant,
      Task task,
      Procedure procedure,
      int bucket,
      @Nullable Repeat repeat,
      @Nullable Compilation compiled) {
    Request(Entrant entrant, Task task, Procedure procedure, int bucket, @Nullable Repeat repeat) {
      this(entrant, task, procedure, bucket, repeat, Entrants.compiled(entrant));
    }
  }

  /** Run for at least this long, and at least once. A run with another count is the last. */
  record Repeat(double seconds, long count) {}

  /**
   * The answer, whose timing has one sample, and the boards if any were checked.
   *
   * @param activity of the JVM, as its last run ended
   */
  record Reply(Answer answer, @Nullable Survey survey, @Nullable Activity activity) {
    static Reply none(Status status, String note) {
      return new Reply(Answer.none(status, note), null, null);
    }

    Reply untimed() {
      return new Reply(answer.withTiming(null), survey, activity);
    }
  }

  /** Never throws for a contender's fault: the reply says what happened. */
  Reply run(Request request);

  /** Frees the JVM. A further request gets a new one. */
  @Override
  void close();

  static Runner of(Procedure procedure, BooleanSupplier cancelled) {
    return procedure.inProcess()
        ? new LocalRunner(() -> {}, cancelled)
        : new WorkerRunner(cancelled);
  }
}
