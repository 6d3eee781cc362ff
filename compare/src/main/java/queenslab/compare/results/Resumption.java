package queenslab.compare.results;

import java.nio.file.Path;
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

  /** The most that any of the files has to offer, or empty results if there is no file. */
  public static Results furthest(
      Experiment experiment, Shard shard, List<Path> files, Consumer<String> notes) {
    if ((long) experiment.contenders().size() * experiment.instances().size() > MOST_CELLS) {
      throw new BadInputException("one comparison takes at most " + Text.count(MOST_CELLS, "cell"));
    }
    Results furthest = Results.empty(experiment, shard);
    for (Path file : files) {
      Results saved = ResultsFile.read(file);
      requireSameJob(file, saved, experiment, shard);
      Results kept = stillValid(saved, experiment);
      int stale = saved.cells().size() - kept.cells().size();
      notes.accept(
          "Resuming from "
              + file
              + ", with "
              + kept.finishedCells().size()
              + " of "
              + Text.count(kept.planned().size(), "cell")
              + " done."
              + (stale == 0
                  ? ""
                  : " Redoing "
                      + Text.count(stale, "cell")
                      + " whose input changed or was unusable.")
              + (hasUnknownScripts(saved)
                  ? " The file is too old to tell whether a command's script was edited since."
                  : ""));
      furthest =
          kept.forksOwed() <= furthest.forksOwed() || furthest.cells().isEmpty() ? kept : furthest;
    }
    return furthest;
  }

  private static void requireSameJob(Path file, Results saved, Experiment experiment, Shard shard) {
    Optional<String> difference =
        saved.shard().equals(shard)
            ? saved.experiment().differenceInName(experiment)
            : Optional.of("it is shard " + saved.shard());
    if (difference.isPresent()) {
      throw new BadInputException(
          file
              + " is from a different experiment: "
              + difference.get()
              + ". It is left as it is. It was made by: "
              + saved.experiment().command());
    }
  }

  private static boolean hasUnknownScripts(Results saved) {
    return saved.experiment().contenders().stream()
        .anyMatch(
            one ->
                one.spec() instanceof ContenderSpec.Command command && command.scripts() == null);
  }

  private static Results stillValid(Results saved, Experiment experiment) {
    IntPredicate samePuzzle =
        index ->
            saved
                .instance(index)
                .fingerprint()
                .equals(experiment.instances().get(index).fingerprint());
    IntPredicate sameContender =
        index -> saved.contender(index).isSameAs(experiment.contenders().get(index));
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
            .toList());
  }
}
