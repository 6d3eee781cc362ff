package queenslab.compare;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.check.ReferenceBacktracker;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.compare.results.Witness;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Reply;
import queenslab.core.Goal;
import queenslab.core.Task;

/** Gathers the evidence on a new answer: the backtracker's opinion, and witnesses of faults. */
final class CrossCheck {
  /** Above this, the published count alone checks a count: the backtracker would only add time. */
  private static final int LARGEST_RECOUNTED = 12;

  private static final int LARGEST_ENUMERATED = 14;

  /** A contender that already has a witness is not run again through more boards than this. */
  private static final int MOST_BOARDS_REPEATED = 20_000;

  private final Workload work;
  private final Goal goal;
  private final Set<Integer> backtrackerTried = new HashSet<>();

  CrossCheck(Workload work) {
    this.work = work;
    goal = work.experiment().goal();
  }

  /** The results with that evidence. The runner is the one that gave the reply. */
  Results examine(Results results, int instance, int contender, Reply reply, Runner runner) {
    if (!reply.answer().complete() && reply.answer().found() == 0) {
      return results;
    }
    Results all = withBacktracker(results, instance, reply.answer());
    ExpectedAnswer standard = ExpectedAnswer.of(all, instance);
    // A new answer can also expose an earlier contender's.
    for (Cell cell : all.cellsOf(instance)) {
      if (needsWitness(all, cell, standard)) {
        WitnessFinder.Source suspect =
            cell.contender() == contender
                ? bucket ->
                    Optional.ofNullable(reply.survey())
                        .filter(seen -> bucket == BoardSetSummary.EVERY_BUCKET && seen.count() > 0)
                        .or(() -> survey(runner, instance, contender, bucket))
                : bucket -> surveyAfresh(instance, cell.contender(), bucket);
        all =
            all.with(
                new WitnessFinder(work.task(instance), instance, cell.contender())
                    .find(
                        cell.answer(),
                        standard.count().orElse(0),
                        suspect,
                        bucket -> trusted(instance, standard, bucket)));
      }
    }
    return all;
  }

  private Results withBacktracker(Results results, int instance, CellResult answer) {
    Instance puzzle = results.instance(instance);
    int largest = goal.deliversBoards() ? LARGEST_ENUMERATED : LARGEST_RECOUNTED;
    // One board that passed the verifier needs no second opinion, unless it is said to be best.
    boolean optimizes = work.experiment().objective() != null;
    boolean wanted =
        goal.wantsAll()
            ? !puzzle.emptyBoard() || puzzle.n() <= largest
            : answer.verified() == 0 || (optimizes && puzzle.n() - puzzle.queens() <= largest);
    if (!wanted
        || !answer.complete()
        || results.reference(instance).isPresent()
        || !backtrackerTried.add(instance)) {
      return results;
    }
    return ReferenceBacktracker.survey(
            work.task(instance), BoardSetSummary.EVERY_BUCKET, work.cancelled())
        .map(
            survey ->
                results.with(
                    new Reference(
                        instance,
                        optimizes ? Math.min(1, survey.count()) : survey.count(),
                        goal == Goal.BOARDS ? survey.digest() : null,
                        survey.kept().stream()
                            .skip(optimizes ? Math.max(0, survey.kept().size() - 1) : 0)
                            .filter(board -> optimizes || board.size() <= Reference.LARGEST_KEPT)
                            .toList())))
        .orElse(results);
  }

  private boolean needsWitness(Results results, Cell cell, ExpectedAnswer standard) {
    List<Witness> known =
        results.witnesses().stream()
            .filter(witness -> witness.contender() == cell.contender())
            .toList();
    long boards = Math.max(cell.answer().found(), standard.count().orElse(0));
    // The board that beats a false proof is named with the fault.
    boolean refuted =
        cell.answer().best() != null && cell.answer().found() > 0 && cell.answer().defect() == null;
    return !cell.answer().status().crashed()
        && !refuted
        && standard.fault(cell.answer(), goal).isPresent()
        && (known.isEmpty() || boards <= MOST_BOARDS_REPEATED)
        && known.stream().noneMatch(witness -> witness.instance() == cell.instance());
  }

  private Optional<BoardSetSummary> trusted(int instance, ExpectedAnswer standard, int bucket) {
    return ReferenceBacktracker.survey(work.task(instance), bucket, work.cancelled())
        .or(
            () ->
                standard.peer() < 0
                    ? Optional.empty()
                    : surveyAfresh(instance, standard.peer(), bucket));
  }

  private Optional<BoardSetSummary> surveyAfresh(int instance, int contender, int bucket) {
    try (Runner runner = work.newRunner()) {
      return survey(runner, instance, contender, bucket);
    }
  }

  private Optional<BoardSetSummary> survey(Runner runner, int instance, int contender, int bucket) {
    Task task = work.task(instance);
    Task boards =
        goal.deliversBoards() ? task : new Task(task.puzzle(), Goal.BOARDS, task.unique());
    Reply reply = runner.run(work.check(boards, contender, bucket));
    return Optional.ofNullable(reply.survey())
        .filter(survey -> reply.answer().complete() || survey.invalid() != null);
  }
}
