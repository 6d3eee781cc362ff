package queenslab.coursework.marks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.Notes;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.assignment.Rules;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.java.ModelProcess;
import queenslab.coursework.minizinc.MiniZincModel;
import queenslab.coursework.program.Contract;
import queenslab.coursework.program.FreeOutput;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.source.Language;
import queenslab.coursework.source.Program;
import queenslab.coursework.work.ModelWords;
import queenslab.coursework.work.OwnRun;
import queenslab.coursework.work.Submission;
import queenslab.coursework.work.Submission.Reading;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Untold;
import queenslab.coursework.work.Work;

/** Puts one program through the puzzles of one exercise. */
final class Attempt {
  private final Exercise exercise;
  private final Function<Task, AnswerChecker> checkers;
  private final Limits limits;

  Attempt(Exercise exercise, Function<Task, AnswerChecker> checkers, BooleanSupplier cancelled) {
    this.exercise = exercise;
    this.checkers = checkers;
    limits = Limits.NONE.withTime(exercise.timeLimit()).withCancellation(cancelled);
  }

  /** The place is in a copy of the program's folder. */
  ExerciseMark of(Program program, Place place) {
    if (program.language() == Language.MINIZINC) {
      Work model = new MiniZincModel(place, program.file(), ModelWords.of(""));
      return mark(isGivenPuzzles() ? new Untold(model, true) : model, null, model);
    }
    Protocol protocol =
        exercise.isSet() ? new Contract(isGivenPuzzles(), false) : new FreeOutput(null, true);
    if (program.language() != Language.JAVA) {
      return mark(program.language().start(program, place, protocol), null, null);
    }
    JavaWork java = JavaWork.compile(program.sources());
    if (java.isPlainProgram() || (exercise.isSet() && java.host().isEmpty() && java.hasMain())) {
      return mark(java.program(place, protocol), null, null);
    }
    try (ModelProcess model = new ModelProcess(java, place, exercise.goal(), isGivenPuzzles())) {
      if (!java.hasMain() || (isGivenPuzzles() && java.hasBuilder())) {
        return mark(model, null, model);
      }
      // A program reads a puzzle itself, so only what it prints can show that it has.
      return isGivenPuzzles()
          ? mark(
              java.program(place, protocol),
              null,
              exercise.rules().solver().isEmpty() ? null : model)
          : markTwice(model, java, place, protocol);
    }
  }

  private boolean isGivenPuzzles() {
    return exercise.brief() == Exercise.Brief.PUZZLE;
  }

  private ExerciseMark markTwice(Work model, JavaWork java, Place place, Protocol protocol) {
    Work ownRun =
        exercise.isSet()
            ? java.program(place, new Contract(false, true))
            : new OwnRun(java.program(place, new FreeOutput(null, false)));
    ExerciseMark both = mark(model, ownRun, model);
    if (!Set.of(Result.NOT_UNDERSTOOD, Result.UNCHECKED, Result.BAD_INPUT)
        .contains(both.result())) {
      return both;
    }
    // A program whose model cannot be judged may still print all that was asked for.
    ExerciseMark printed = mark(java.program(place, protocol), null, null);
    String why =
        "It was judged by what it prints, because " + both.decisive().orElseThrow().problem() + ".";
    return printed.result() == Result.RIGHT || printed.result() == Result.ONE_SIZE
        ? printed.withRemarks(List.of(why))
        : both;
  }

  /** {@code model} is what the rules about a model are held against, if there is one. */
  private ExerciseMark mark(Work work, @Nullable Work ownRun, @Nullable Work model) {
    UnaryOperator<Work> told =
        one -> exercise.brief() == Exercise.Brief.SIZE ? new Untold(one, false) : one;
    Reading reading =
        exercise.rules().symmetry() == Rules.Symmetry.NONE
            ? Reading.AS_MODELLED
            : Reading.UP_TO_SYMMETRY;
    Submission submission =
        new Submission(
            "", "", told.apply(work), ownRun == null ? null : told.apply(ownRun), reading);
    List<Check> checks = new ArrayList<>();
    exercise.cases().forEach((name, puzzle) -> checks.add(check(submission, name, puzzle, checks)));
    if (!exercise.isSet()) {
      // Some work cannot be judged at the smallest sizes, as a printed board of one square cannot.
      if (checks.stream().anyMatch(check -> check.n() >= 4)) {
        checks.removeIf(check -> check.n() < 4 && check.sort() == Trouble.Kind.UNSUPPORTED);
      }
      if (checks.stream().allMatch(check -> check.result() == Result.ONE_SIZE)) {
        checks.add(atItsOwnSize(submission));
      }
    }
    List<String> broken =
        checks.stream().anyMatch(Check::passed) ? brokenRules(checks, model) : List.of();
    return new ExerciseMark(
            exercise,
            checks.stream().map(check -> check.breaking(broken)).toList(),
            (model == null ? work : model).facts())
        .withRemarks(ownRun == null ? List.of() : ownRun.facts().remarks());
  }

  private List<String> brokenRules(List<Check> checks, @Nullable Work model) {
    int largest = exercise.largestSize();
    Map<Integer, Map<String, Long>> counters = new TreeMap<>();
    checks.forEach(check -> counters.put(check.n(), check.counters()));
    try {
      // Givens can settle a puzzle with no search, so the model is measured on the empty board.
      if (model != null && isGivenPuzzles() && !exercise.rules().solver().isEmpty()) {
        Task empty = Task.of(Puzzle.of(largest), Goal.FIRST);
        List<Board> boards = new ArrayList<>();
        counters.put(largest, model.search(empty, limits, boards::add).counters());
        if (!checkers.apply(empty).accepts(boards, boards.size())) {
          return List.of("its model must solve the empty board too, and it does not");
        }
      }
    } catch (Trouble trouble) {
      return List.of(
          "it must have a model that can be measured on the empty board, and "
              + trouble.firstLine());
    }
    return exercise.rules().broken(model == null ? "" : model.facts().solver(), counters, largest);
  }

  private Check check(Submission submission, String name, Puzzle puzzle, List<Check> earlier) {
    int n = puzzle.size();
    Check last = earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
    // Finding one board is erratic in n, but finding them all only gets harder.
    if (last != null
        && last.result() == Result.TIMEOUT
        && exercise.goal().wantsAll()
        && !puzzle.hasGivens()) {
      return Check.of(
          name,
          n,
          Result.TIMEOUT,
          "it was not run, because a smaller size had reached the time limit");
    }
    SoloRun run =
        new SoloRun(
            submission, checkers.apply(Task.of(puzzle, exercise.goal())), limits, board -> {});
    try {
      Outcome outcome =
          limits.isCancelled() ? Work.stopped(StopReason.CANCELLED, Duration.ZERO) : run.run();
      Optional<SoloRun.Wrong> wrong = run.judge(outcome);
      Map<String, Long> counters = outcome.isComplete() ? outcome.counters() : Map.of();
      if (limits.isCancelled()) {
        return Check.of(name, n, Result.PENDING, "");
      }
      if (wrong.isPresent()) {
        return Check.wrong(name, n, wrong.get().finding(), wrong.get().witness(), counters);
      }
      if (!outcome.isComplete()) {
        return unfinished(name, n, outcome.reason());
      }
      return exercise.rules().requireBoards() && outcome.found() > 0 && run.boardsSeen() == 0
          ? Check.of(name, n, Result.COUNTS_ONLY, "it gives only a count, and boards are required")
          : new Check(name, n, Result.RIGHT, "", Result.RIGHT, null, counters);
    } catch (Unanswered | BadInputException e) {
      return limits.isCancelled()
          ? Check.of(name, n, Result.PENDING, "")
          : Check.of(name, n, Trouble.from(e), exercise);
    }
  }

  private Check unfinished(String name, int n, StopReason reason) {
    return reason == StopReason.TIME_LIMIT
        ? Check.of(
            name,
            n,
            Result.TIMEOUT,
            "it was still running after the "
                + exercise.timeAllowed()
                + " that are allowed for "
                + name)
        : Check.of(
            name,
            n,
            new Trouble(Trouble.Kind.NO_EVIDENCE, "its solver stopped without an answer"),
            exercise);
  }

  /** For work that is written for a size that was not asked for. */
  private Check atItsOwnSize(Submission submission) {
    int n = submission.ownSize();
    String name = "n = " + n;
    try {
      Notes.OwnSize own =
          requireNonNull(
              submission
                  .notes(
                      Task.of(exercise.cases().values().iterator().next(), exercise.goal()), limits)
                  .ownSize());
      if (own.fault() != null) {
        return Check.wrong(name, n, own.fault(), own.witness(), Map.of());
      }
      return own.isUnchecked()
          ? unfinished(name, n, StopReason.TIME_LIMIT)
          : Check.of(name, n, Result.RIGHT, "");
    } catch (Unanswered | BadInputException e) {
      return Check.of(name, n, Trouble.from(e), exercise);
    }
  }
}
