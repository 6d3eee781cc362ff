package queenslab.compare;

import java.util.Optional;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Machine;
import queenslab.compare.results.Results;
import queenslab.compare.results.Status;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Reply;

/** The results of a comparison under way. It says which cells are due, and takes their answers. */
final class ResultsRecorder {
  private final Workload work;
  private final Comparison.Observer observer;
  private final CrossCheck crossCheck;
  private final Machine machine = Machine.current();
  private Results results;

  ResultsRecorder(Workload work, Results start, Comparison.Observer observer) {
    this.work = work;
    this.observer = observer;
    crossCheck = new CrossCheck(work);
    results = start;
  }

  synchronized Results results() {
    return results;
  }

  /** Whether the cell is to be run in this fork, counted from 0. */
  synchronized boolean isDue(int instance, int contender, int fork) {
    return !work.isCancelled()
        && results.owns(instance, contender)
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

  /** The cell's checked run, unless its answer is plain without one. */
  Reply check(int instance, int contender, Runner runner) {
    announce(instance, contender);
    return withoutRunning(results(), instance, contender)
        .orElseGet(() -> runner.run(work.check(instance, contender)));
  }

  private static Optional<Reply> withoutRunning(Results known, int instance, int contender) {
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

  /** Adds an answer, and with it a fork's samples, to whatever the cell already holds. */
  synchronized void record(int instance, int contender, Reply reply, Runner runner) {
    if (work.isCancelled() || reply.answer().status() == Status.PENDING) {
      return;
    }
    CellResult answer =
        results
            .cell(instance, contender)
            .map(cell -> here(cell).followedBy(reply.answer()))
            .orElse(reply.answer());
    Results examined =
        crossCheck.examine(
            results.with(instance, contender, machine, answer), instance, contender, reply, runner);
    // An interrupt may have cut the checks short, and then a resumed run must do the cell again.
    if (!work.isCancelled()) {
      results = examined;
      observer.finished(results);
    }
  }
}
