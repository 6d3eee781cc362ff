package queenslab.compare.results;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** Takes over the cells of an earlier run whose inputs have not changed. */
public final class Resumption {
  private static final int MOST_CELLS = 100_000;

  private Resumption() {}

  /**
   * The most that these outputs have to offer, or empty results. An unfinished run comes before a
   * finished one, since it was started to replace that.
   */
  public static Results furthest(
      Experiment experiment, Shard shard, List<Path> outputs, Consumer<String> notes) {
    if ((long) experiment.contenders().size() * experiment.instances().size() > MOST_CELLS) {
      throw new BadInputException("one comparison takes at most " + Text.count(MOST_CELLS, "cell"));
    }
    Optional<Run> furthest =
        outputs.stream()
            .flatMap(output -> runsOf(output, experiment, shard).stream())
            .min(
                Comparator.comparing((Run run) -> run.saved.forksOwed() == 0)
                    .thenComparing(run -> run.kept.forksOwed()));
    furthest.ifPresent(run -> notes.accept(run.note()));
    return furthest.map(Run::kept).orElseGet(() -> Results.empty(experiment, shard));
  }

  private record Run(Path file, Results saved, Results kept) {
    String note() {
      int stale = saved.cells().size() - kept.cells().size();
      String cells = Text.count(kept.planned().size(), "cell");
      return "Resuming from %s, with %s of %s done."
              .formatted(file, kept.finishedCells().size(), cells)
          + (stale == 0
              ? ""
              : " Redoing " + Text.count(stale, "cell") + " whose input may have changed.");
    }
  }

  private static List<Run> runsOf(Path output, Experiment experiment, Shard shard) {
    List<Run> runs = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    for (Path file : UnfinishedFiles.inUse(output)) {
      Results saved = ResultsFile.read(file);
      Optional<String> how = difference(saved, experiment, shard);
      if (how.isEmpty()) {
        runs.add(new Run(file, saved, stillValid(saved, experiment)));
      } else {
        refusals.add(
            "%s is from a different experiment: %s. It is left as it is. It was made by: %s"
                .formatted(file, how.get(), saved.experiment().command()));
      }
    }
    if (runs.isEmpty() && !refusals.isEmpty()) {
      throw new BadInputException(refusals.get(0));
    }
    return runs;
  }

  static Optional<String> difference(Results saved, Experiment experiment, Shard shard) {
    return saved.shard().equals(shard)
        ? saved.experiment().difference(experiment, true)
        : Optional.of("it is shard " + saved.shard());
  }

  private static Results stillValid(Results saved, Experiment experiment) {
    List<Instance> puzzles = experiment.instances();
    IntPredicate samePuzzle =
        index -> saved.instance(index).fingerprint().equals(puzzles.get(index).fingerprint());
    // A contender with no sources, such as a command, may have changed in ways that we cannot see.
    IntPredicate sameContender =
        index ->
            !(saved.contender(index).isSupplied() && saved.contender(index).sources().isEmpty())
                && saved.contender(index).isSameAs(experiment.contenders().get(index));
    return new Results(
        experiment.withProcedure(experiment.procedure().atLeast(saved.experiment().procedure())),
        saved.shard(),
        saved.machines(),
        saved.cells().stream()
            .filter(
                cell -> samePuzzle.test(cell.instance()) && sameContender.test(cell.contender()))
            // What was missing may have been installed since, and finding out is quick.
            .filter(cell -> !cell.answer().status().cannotEnter())
            .toList(),
        saved.references().stream().filter(known -> samePuzzle.test(known.instance())).toList(),
        saved.witnesses().stream()
            .filter(
                seen -> samePuzzle.test(seen.instance()) && sameContender.test(seen.contender()))
            .toList(),
        List.of());
  }
}
