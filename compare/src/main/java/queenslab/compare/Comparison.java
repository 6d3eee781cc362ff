package queenslab.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Results;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Status;
import queenslab.compare.results.Timing;
import queenslab.compare.results.Witness;
import queenslab.compare.timing.CellSamples;
import queenslab.compare.timing.Sampler;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Reply;
import queenslab.compare.worker.Runner.Request;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;

/**
 * A comparison from start to finish. Each cell, which is one contender on one puzzle, is {@link
 * #run run}, {@link #check checked}, {@link #time timed} and recorded.
 */
public final class Comparison {

  private final Experiment experiment;
  private final RunOptions options;

  private final Map<Integer, AnswerChecker> checkers = new HashMap<>();
  private final SuppliedContender.@Nullable Opener opener;
  private final BooleanSupplier cancelled;
  private final ResultsRecorder recorder;

  /** Follows a comparison's progress. Calls come one at a time. */
  public interface Observer {
    default void starting(String cell) {}

    /** A cell has gained an answer or samples. The results are everything so far. */
    void finished(Results results, Results.Update update);
  }

  /**
   * @param start the cells that are done already, as after an interrupted run
   * @param puzzles every readable instance's puzzle, by the instance's index
   * @param opener is needed if there are any supplied contenders
   */
  public Comparison(
      Results start,
      Map<Integer, Puzzle> puzzles,
      SuppliedContender.@Nullable Opener opener,
      BooleanSupplier cancelled,
      Observer observer) {
    this.opener = opener;

    this.cancelled = cancelled;
    experiment = start.experiment();
    options = experiment.procedure();
    recorder = new ResultsRecorder(start, observer);
    puzzles.forEach(
        (at, puzzle) ->
            checkers.put(at, new AnswerChecker(experiment.task(puzzle), false, cancelled)));
  }

  /** Does whatever the results still lack. Each fork does it again, in fresh JVMs. */
  public Results complete() {
    List<Integer> contenders =
        new ArrayList<>(IntStream.range(0, experiment.contenders().size()).boxed().toList());
    for (int round = 0; round < options.forks(); round++) {
      int fork = round;
      List<Integer> due = new ArrayList<>(contenders);
      due.removeIf(contender -> instances().noneMatch(at -> isDue(at, contender, fork)));
      WorkerGroup.forEach(experiment, due, cancelled, group -> complete(group, fork));
      // Drift between groups then shows as variation between forks, which an interval covers.
      Collections.shuffle(contenders);
    }
    return recorder.results();
  }

  private void complete(List<Sampler> group, int fork) {
    if (options.timed() && !options.inProcess()) {
      group.parallelStream().filter(member -> !member.named().isSupplied()).forEach(this::startJvm);
    }
    // Every answer is checked and recorded before any is timed, so an interrupt loses only samples.
    for (int instance = 0; instance < experiment.instances().size(); instance++) {
      for (int turn = 0; turn < group.size(); turn++) {
        // Another member is first on each instance.
        Sampler member = group.get((instance + turn) % group.size());
        if (isDue(instance, member.contender(), fork)) {
          run(instance, member);
        }
      }
    }
    if (options.timed()) {
      group.forEach(Sampler::closeIfIdle);
      instances().forEach(instance -> time(instance, group));
    }
  }

  /** Runs a cell once. Its worker puts every board through the checker as the search goes. */
  private void run(int instance, Sampler member) {
    int contender = member.contender();
    recorder.announce(instance, contender);
    Optional<Reply> plain = recorder.answerWithoutRunning(instance, contender);
    if (plain.isPresent()) {
      check(instance, member, plain.get());
      return;
    }
    Request request = request(task(instance), contender, BoardSetSummary.EVERY_BUCKET);
    Reply reply = member.run(request);
    boolean waits = options.timed() && member.enlist(instance, request, reply.answer());
    Timing kept = waits || !options.timed() ? null : reply.answer().timing();
    check(instance, member, reply.with(reply.answer().withTiming(kept)));
    if (waits && options.solvesOnce()) {
      // The later cells are timed by their checked runs, so the JVM must be warm before them.
      time(instance, List.of(member));
    }
  }

  /**
   * Holds an answer against the reference and the other answers, and records it with the evidence.
   */
  private void check(int instance, Sampler member, Reply reply) {
    if (reply.answer().status() == Status.PENDING) {
      return;
    }
    AnswerChecker checker = checkers.get(instance);
    Results.Update update = recorder.update(instance, member.contender(), reply.answer());
    if (checker == null || (!reply.answer().complete() && reply.answer().found() == 0)) {
      record(update);
      return;
    }
    // Answers to one puzzle are checked one at a time, since a new one can expose an earlier one.
    synchronized (checker) {
      Optional<Reference> reference =
          recorder.results().reference(instance).isPresent()
              ? Optional.empty()
              : checker.reference(reply.answer()).map(found -> found.at(instance));
      Results all = recorder.results().with(List.of(update.with(reference, List.of())));
      ExpectedAnswer expected = ExpectedAnswer.of(all, instance);
      List<Witness> witnesses = new ArrayList<>();
      for (Cell cell : all.cellsOf(instance)) {
        if (WitnessFinder.isWanted(all, cell, expected)) {
          WitnessFinder.Source suspect =
              cell.contender() == member.contender()
                  ? boardsOf(instance, member, reply)
                  : boardsOf(instance, cell.contender());
          WitnessFinder.Source peer = boardsOf(instance, expected.peer());
          Witness witness = checker.witness(cell.answer(), expected, suspect, peer);
          witnesses.add(witness.at(instance, cell.contender()));
        }
      }
      record(update.with(reference, witnesses));
    }
  }

  /** Samples the cells that wait on one puzzle, in rounds whose order is shuffled. */
  private void time(int instance, List<Sampler> members) {
    Map<Sampler, CellSamples> cells = new LinkedHashMap<>();
    for (Sampler member : members.stream().filter(one -> one.waitsFor(instance)).toList()) {
      recorder.announce(instance, member.contender());
      cells.put(member, member.warmedUp(instance));
    }
    List<CellSamples> round = new ArrayList<>(cells.values());
    round.removeIf(cell -> !cell.wantsSample());
    while (!round.isEmpty() && !cancelled.getAsBoolean()) {
      Collections.shuffle(round);
      round.forEach(CellSamples::takeSample);
      round.removeIf(cell -> !cell.wantsSample());
    }
    // Recording waits for the last round, so that saving a file disturbs no sample.
    cells.forEach((member, cell) -> check(instance, member, new Reply(cell.answer(), null, null)));
  }

  private void record(Results.Update update) {
    // An interrupt may have cut the checks short, and then a resumed run must do the cell again.
    if (!cancelled.getAsBoolean()) {
      recorder.record(update);
    }
  }

  /** The boards of the run that has just ended, or else those of another in the same JVM. */
  private WitnessFinder.Source boardsOf(int instance, Sampler member, Reply reply) {
    return bucket ->
        Optional.ofNullable(reply.summary())
            .filter(seen -> bucket == BoardSetSummary.EVERY_BUCKET && seen.count() > 0)
            .or(() -> runAgain(instance, member.contender(), bucket, member::run));
  }

  /** The boards of a run in a fresh JVM. Contender -1 has none. */
  private WitnessFinder.Source boardsOf(int instance, int contender) {
    return bucket -> {
      try (Runner runner = Runner.of(options, cancelled)) {
        return contender < 0
            ? Optional.empty()
            : runAgain(instance, contender, bucket, runner::run);
      }
    };
  }

  private Optional<BoardSetSummary> runAgain(
      int instance, int contender, int bucket, Function<Request, Reply> runner) {
    Reply reply =
        runner.apply(request(WitnessFinder.withBoards(task(instance)), contender, bucket));
    return Optional.ofNullable(reply.summary())
        .filter(boards -> reply.answer().complete() || boards.invalid() != null);
  }

  /** Has an engine's worker start and load its library, by a puzzle that needs no search. */
  private void startJvm(Sampler member) {
    Task settled = Task.of(Puzzle.of(1).withBlocked(new Square(0, 0)), Goal.FIRST);
    member.run(request(settled, member.contender(), BoardSetSummary.EVERY_BUCKET));
  }

  private Request request(Task task, int contender, int bucket) {
    NamedContender named = experiment.contenders().get(contender);
    if (opener == null || !named.isSupplied()) {
      return new Request(named, task, options, bucket, null, "", Map.of());
    }
    String maker = opener.getClass().getName();
    return new Request(named, task, options, bucket, null, maker, opener.prepared(named));
  }

  private boolean isDue(int instance, int contender, int fork) {
    return !cancelled.getAsBoolean() && recorder.isDue(instance, contender, fork);
  }

  private Task task(int instance) {
    return requireNonNull(checkers.get(instance)).task();
  }

  private IntStream instances() {
    return IntStream.range(0, experiment.instances().size());
  }
}
