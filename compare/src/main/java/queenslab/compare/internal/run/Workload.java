package queenslab.compare.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.function.BooleanSupplier;
import queenslab.compare.internal.check.Survey;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.run.Runner.Repeat;
import queenslab.compare.internal.run.Runner.Request;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** An experiment with its puzzles, by instance. It words the requests for each cell. */
record Workload(Experiment experiment, Map<Integer, Puzzle> puzzles, BooleanSupplier cancelled) {
  Procedure procedure() {
    return experiment.procedure();
  }

  boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  Runner newRunner() {
    return Runner.of(procedure(), cancelled);
  }

  Task task(int instance) {
    return experiment.task(requireNonNull(puzzles.get(instance)));
  }

  Request check(int instance, int contender) {
    return check(task(instance), contender, Survey.EVERY_BUCKET);
  }

  Request check(Task task, int contender, int bucket) {
    return new Request(experiment.contenders().get(contender), task, procedure(), bucket, null);
  }

  Request sample(int instance, int contender, Repeat repeat) {
    return new Request(
        experiment.contenders().get(contender),
        task(instance),
        procedure(),
        Survey.EVERY_BUCKET,
        repeat);
  }
}
