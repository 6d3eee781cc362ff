package queenslab.compare;

import java.util.List;
import java.util.Optional;
import queenslab.compare.check.Reruns;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Machine;
import queenslab.compare.results.Results;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner.Reply;

/** The results of a comparison under way. It says which cells are due, and takes their answers. */
final class ResultsRecorder {

  private final Comparison.Observer observer;

  private final Machine machine = Machine.current();
  private Results results;

  ResultsRecorder(Results start, Comparison.Observer observer) {
    this.observer = observer;

    results = start;
  }

  synchronized Results results() {
    return results;
  }

  /** Whether the cell is to be run in this fork, counted from 0. */
  synchronized boolean isDue(int instance, int contender, int fork) {
    return results.owns(instance, contender)
        && results
            .cell(instance, contender)
            .map(cell -> results.forksOwed(cell) > 0 && here(cell).forks() <= fork)
            .orElse(true);
  }

  /** Times from other hardware cannot be added to. */
  private CellResult here(Cell cell) {
    return results.machines().get(cell.machine()).hardware().equals(machine.hardware())
        ? cell.answer()
        : cell.answer().withTiming(null);
  }

  synchronized void announce(int instance, int contender) {
    observer.starting(
        results.contender(contender).name() + ", " + results.instance(instance).phrase());
  }

  /** The cell's answer, if that is plain without a run. */
  Optional<Reply> answerWithoutRunning(int instance, int contender) {
    Results known = results();
    Instance puzzle = known.instance(instance);
    String refusal = known.contender(contender).refusal();
    if (puzzle.problem() != null) {
      return Optional.of(Reply.none(Status.BAD_INPUT, puzzle.problem()));
    }
    if (refusal != null) {
      return Optional.of(Reply.none(Status.UNSUPPORTED, refusal));
    }
    // Finding one board is erratic in n, but counting only gets harder.
    boolean hopeless =
        known.experiment().goal().wantsAll()
            && !known.experiment().hasFiles()
            && known.cells().stream()
                .anyMatch(
                    cell ->
                        cell.contender() == contender
                            && cell.answer().status().reachedLimit()
                            && known.instance(cell.instance()).n() < puzzle.n());
    return hopeless
        ? Optional.of(Reply.none(Status.SKIPPED, "a smaller size reached a limit"))
        : Optional.empty();
  }

  /**
   * What the cell would hold with this answer, and with it a fork's samples, added to what it has.
   */
  synchronized Results.Update update(int instance, int contender, CellResult answer) {
    CellResult joined =
        results
            .cell(instance, contender)
            .map(cell -> Reruns.followed(here(cell), answer))
            .orElse(answer);
    return new Results.Update(instance, contender, machine, joined, null, List.of());
  }

  synchronized void record(Results.Update update) {
    results = results.with(List.of(update));
    observer.finished(results, update);
  }
}
