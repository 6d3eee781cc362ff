package queenslab.compare;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.BooleanSupplier;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.RunOptions;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Repeat;
import queenslab.compare.worker.Runner.Request;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** An experiment with its puzzles, by instance. It words the requests for each cell. */
public record Workload(
    Experiment experiment, Map<Integer, Puzzle> puzzles, BooleanSupplier cancelled) {
  public RunOptions procedure() {
    return experiment.procedure();
  }

  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  Runner newRunner() {
    return Runner.of(procedure(), cancelled);
  }

  Task task(int instance) {
    return experiment.task(requireNonNull(puzzles.get(instance)));
  }

  Request check(int instance, int contender) {
    return check(task(instance), contender, BoardSetSummary.EVERY_BUCKET);
  }

  Request check(Task task, int contender, int bucket) {
    return new Request(experiment.contenders().get(contender), task, procedure(), bucket, null);
  }

  public Request sample(int instance, int contender, Repeat repeat) {
    return new Request(
        experiment.contenders().get(contender),
        task(instance),
        procedure(),
        BoardSetSummary.EVERY_BUCKET,
        repeat);
  }
}
