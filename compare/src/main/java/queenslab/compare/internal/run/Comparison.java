package queenslab.compare.internal.run;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import queenslab.compare.internal.check.Backtracker;
import queenslab.compare.internal.check.Standard;
import queenslab.compare.internal.check.Survey;
import queenslab.compare.internal.check.WitnessHunt;
import queenslab.compare.internal.results.Answer;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Instance;
import queenslab.compare.internal.results.Machine;
import queenslab.compare.internal.results.Reference;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.Status;
import queenslab.compare.internal.results.Witness;
import queenslab.compare.internal.run.Runner.Reply;
import queenslab.compare.internal.run.Runner.Request;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** Runs the cells that a set of results still lacks, one contender at a time. */
public final class Comparison {
  /** Above this, the published count alone checks a count: the backtracker would only add time. */
  private static final int LARGEST_RECOUNTED = 12;

  private static final int LARGEST_ENUMERATED = 14;

  private final Experiment experiment;
  private final Map<Integer, Puzzle> puzzles;
  private final BooleanSupplier cancelled;
  private final Machine machine = Machine.current();
  private final Set<Integer> backtrackerTried = new HashSet<>();
  private Results results;

  /** Follows a comparison's progress. */
  public interface Observer {
    default void starting(String cell) {}

    /** Called after each cell, with everything so far. */
    void finished(Results results);
  }

  /** {@code puzzles} has every readable instance's puzzle, by the instance's index. */
  public Comparison(Results start, Map<Integer, Puzzle> puzzles, BooleanSupplier cancelled) {
    this.results = start;
    this.experiment = start.experiment();
    this.puzzles = puzzles;
    this.cancelled = cancelled;
  }

  public Results run(Observer observer) {
    List<Cell> pending =
        results.planned().stream()
            .filter(cell -> cell.answer().status() == Status.PENDING)
            .toList();
    for (int contender = 0; contender < experiment.contenders().size(); contender++) {
      try (Runner runner = Runner.of(experiment.procedure(), cancelled)) {
        for (Cell cell : pending) {
          if (cell.contender() == contender && !cancelled.getAsBoolean()) {
            observer.starting(
                results.contender(contender).name()
                    + ", "
                    + results.instance(cell.instance()).phrase());
            runCell(runner, cell.instance(), contender, observer);
          }
        }
      }
    }
    return results;
  }

  private void runCell(Runner runner, int instance, int contender, Observer observer) {
    Reply reply =
        withoutRunning(instance, contender)
            .orElseGet(
                () ->
                    runner.run(
                        request(
                            instance, contender, experiment.goal(), true, Survey.EVERY_BUCKET)));
    if (cancelled.getAsBoolean() || reply.answer().status() == Status.PENDING) {
      return;
    }
    Results before = results;
    results = results.with(instance, contender, machine, reply.answer());
    if (reply.answer().complete() || reply.answer().found() > 0) {
      askBacktracker(instance, reply.answer());
      findWitnesses(runner, instance, contender, reply);
    }
    if (cancelled.getAsBoolean()) {
      // The cell's checks may have been cut short, so a resumed run must do it again.
      results = before;
    } else {
      observer.finished(results);
    }
  }

  private Optional<Reply> withoutRunning(int instance, int contender) {
    Instance puzzle = results.instance(instance);
    String refusal = results.contender(contender).refusal();
    if (puzzle.problem() != null) {
      return Optional.of(Reply.none(Status.BAD_INPUT, puzzle.problem()));
    }
    if (refusal != null) {
      return Optional.of(Reply.none(Status.UNSUPPORTED, refusal));
    }
    // Finding one board is erratic in n, but counting only gets harder.
    boolean hopeless =
        experiment.goal() != Goal.FIRST
            && !experiment.hasFiles()
            && results.cells().stream()
                .anyMatch(
                    cell ->
                        cell.contender() == contender
                            && cell.answer().status().reachedLimit()
                            && results.instance(cell.instance()).n() < puzzle.n());
    return hopeless
        ? Optional.of(Reply.none(Status.SKIPPED, "a smaller size reached a limit"))
        : Optional.empty();
  }

  private void askBacktracker(int instance, Answer answer) {
    Instance puzzle = results.instance(instance);
    boolean wanted =
        switch (experiment.goal()) {
          // A board that passed the verifier needs no second opinion.
          case FIRST -> answer.verified() == 0;
          case COUNT -> !puzzle.emptyBoard() || puzzle.n() <= LARGEST_RECOUNTED;
          case BOARDS -> !puzzle.emptyBoard() || puzzle.n() <= LARGEST_ENUMERATED;
        };
    if (wanted
        && answer.complete()
        && results.reference(instance).isEmpty()
        && backtrackerTried.add(instance)) {
      Backtracker.survey(task(instance, experiment.goal()), Survey.EVERY_BUCKET, cancelled)
          .ifPresent(
              survey ->
                  results =
                      results.with(
                          new Reference(
                              instance,
                              survey.count(),
                              experiment.goal() == Goal.BOARDS ? survey.digest() : null)));
    }
  }

  /**
   * A new answer can also expose an earlier contender's, so all of the instance's are looked at.
   */
  private void findWitnesses(Runner runner, int instance, int current, Reply reply) {
    Standard standard = Standard.of(results, instance);
    for (Cell cell : results.cellsOf(instance)) {
      int contender = cell.contender();
      List<Witness> known =
          results.witnesses().stream().filter(witness -> witness.contender() == contender).toList();
      boolean tooLargeToRepeat =
          !known.isEmpty() && Math.max(cell.answer().found(), standard.count().orElse(0)) > 20_000;
      if (cell.answer().status().crashed()
          || standard.fault(cell.answer(), experiment.goal()).isEmpty()
          || tooLargeToRepeat
          || known.stream().anyMatch(witness -> witness.instance() == instance)) {
        continue;
      }
      WitnessHunt.Source suspect =
          bucket ->
              contender != current
                  ? surveyAfresh(instance, contender, bucket)
                  : bucket == Survey.EVERY_BUCKET
                          && reply.survey() != null
                          && reply.survey().count() > 0
                      ? Optional.of(reply.survey())
                      : survey(runner, instance, contender, bucket);
      WitnessHunt.Source trusted =
          bucket ->
              Backtracker.survey(task(instance, experiment.goal()), bucket, cancelled)
                  .or(
                      () ->
                          standard.peer() < 0
                              ? Optional.empty()
                              : surveyAfresh(instance, standard.peer(), bucket));
      results =
          results.with(
              new WitnessHunt(task(instance, experiment.goal()), instance, contender)
                  .find(cell.answer(), standard.count().orElse(0), suspect, trusted));
    }
  }

  private Optional<Survey> surveyAfresh(int instance, int contender, int bucket) {
    try (Runner runner = Runner.of(experiment.procedure(), cancelled)) {
      return survey(runner, instance, contender, bucket);
    }
  }

  private Optional<Survey> survey(Runner runner, int instance, int contender, int bucket) {
    Reply reply =
        runner.run(
            request(
                instance,
                contender,
                experiment.goal() == Goal.FIRST ? Goal.FIRST : Goal.BOARDS,
                false,
                bucket));
    return Optional.ofNullable(reply.survey())
        .filter(survey -> reply.answer().complete() || survey.invalid() != null);
  }

  private Request request(int instance, int contender, Goal goal, boolean timed, int bucket) {
    return new Request(
        results.contender(contender), task(instance, goal), experiment.procedure(), timed, bucket);
  }

  private Task task(int instance, Goal goal) {
    return new Task(requireNonNull(puzzles.get(instance)), goal, experiment.unique());
  }
}
