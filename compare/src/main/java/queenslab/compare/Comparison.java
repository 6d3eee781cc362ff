package queenslab.compare;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Results;
import queenslab.compare.results.Resumption;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.Scripts;

/** Runs, checks and times whatever a set of results still lacks. */
public final class Comparison {
  private static final int MOST_CELLS = 100_000;

  private final Results start;
  private final Workload work;

  /** Follows a comparison's progress. Calls come one at a time. */
  public interface Observer {
    default void starting(String cell) {}

    /** Called whenever a cell has gained an answer or samples, with everything so far. */
    void finished(Results results);
  }

  /** {@code puzzles} has every readable instance's puzzle, by the instance's index. */
  public Comparison(Results start, Map<Integer, Puzzle> puzzles, BooleanSupplier cancelled) {
    this.start = start;
    work = new Workload(start.experiment(), puzzles, cancelled);
  }

  /** A shard of an experiment, which starts from what still holds of the {@code saved} results. */
  public static Comparison of(
      Experiment experiment,
      Map<Integer, Puzzle> puzzles,
      Shard shard,
      List<Path> saved,
      Consumer<String> notes,
      BooleanSupplier cancelled) {
    if ((long) experiment.contenders().size() * experiment.instances().size() > MOST_CELLS) {
      throw new BadInputException("one comparison takes at most " + Text.count(MOST_CELLS, "cell"));
    }
    Experiment stamped =
        experiment.withContenders(experiment.contenders().stream().map(Scripts::noted).toList());
    return new Comparison(Resumption.furthest(stamped, shard, saved, notes), puzzles, cancelled);
  }

  /** The results before anything has run. */
  public Results start() {
    return start;
  }

  public Results run(Observer observer) {
    ResultsRecorder ledger = new ResultsRecorder(work, start, observer);
    if (work.procedure().timed()) {
      WorkerGroup.runAll(work, ledger);
    } else {
      new Untimed(work, ledger).run();
    }
    return ledger.results();
  }
}
