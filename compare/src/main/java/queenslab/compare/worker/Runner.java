package queenslab.compare.worker;

import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.core.Task;

/** Runs contenders, one request at a time: in a worker JVM, or in this one. */
public interface Runner extends AutoCloseable {
  /**
   * One piece of work: a checked run, or with {@code repeat} a sample.
   *
   * @param bucket which boards a checked run's summary keeps
   * @param opener the class that opens a supplied contender, with what it has {@code prepared}
   */
  record Request(
      NamedContender named,
      Task task,
      RunOptions procedure,
      int bucket,
      @Nullable Repeat repeat,
      String opener,
      Map<String, byte[]> prepared) {

    public Request repeating(Repeat how) {
      return new Request(named, task, procedure, bucket, how, opener, prepared);
    }
  }

  /** Run for at least this long, and at least once. A run with another count is the last. */
  record Repeat(double seconds, long count) {}

  /**
   * The answer, whose timing has one sample, and the boards if any were checked.
   *
   * @param activity of the JVM, as its last run ended
   */
  record Reply(CellResult answer, @Nullable BoardSetSummary summary, @Nullable JvmClocks activity) {
    public static Reply none(Status status, String note) {
      return new Reply(CellResult.none(status, note), null, null);
    }

    public Reply with(CellResult other) {
      return new Reply(other, summary, activity);
    }
  }

  /** Never throws for a contender's fault: the reply says what happened. */
  Reply run(Request request);

  /** Frees the JVM. A further request gets a new one. */
  @Override
  void close();

  static Runner of(RunOptions procedure, BooleanSupplier cancelled) {
    return procedure.inProcess()
        ? new LocalRunner(() -> {}, cancelled)
        : new WorkerRunner(cancelled);
  }
}
