package queenslab.coursework.marks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.Unanswered;
import queenslab.compare.results.Notes;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.assignment.Exercise;
import queenslab.coursework.java.JavaWork;
import queenslab.coursework.java.ModelProcess;
import queenslab.coursework.minizinc.MiniZincModel;
import queenslab.coursework.program.FreeOutput;
import queenslab.coursework.program.Place;
import queenslab.coursework.program.Protocol;
import queenslab.coursework.source.Language;
import queenslab.coursework.source.Program;
import queenslab.coursework.work.ModelWords;
import queenslab.coursework.work.OwnRun;
import queenslab.coursework.work.Submission;
import queenslab.coursework.work.Trouble;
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
    Protocol protocol = new FreeOutput(null, true);
    if (program.language() == Language.MINIZINC) {
      return mark(new MiniZincModel(place, program.file(), ModelWords.of("")), null);
    }
    if (program.language() != Language.JAVA) {
      return mark(program.language().start(program, place, protocol), null);
    }
    JavaWork java = JavaWork.compile(program.sources());
    if (java.isPlainProgram()) {
      return mark(java.program(place, protocol), null);
    }
    ExerciseMark part;
    try (ModelProcess model = new ModelProcess(java, place, exercise.goal())) {
      part =
          mark(
              model,
              java.hasMain() ? new OwnRun(java.program(place, new FreeOutput(null, false))) : null);
    }
    if (part.result().standing() != Result.Standing.NOT_JUDGED || !java.hasMain()) {
      return part;
    }
    // A program whose model cannot be judged may still print all that was asked for.
    ExerciseMark printed = mark(java.program(place, protocol), null);
    return printed.result() == Result.RIGHT || printed.result() == Result.ONE_SIZE
        ? printed.withRemarks(
            List.of(
                "It was judged by what it prints, because "
                    + part.decisive().orElseThrow().problem()
                    + "."))
        : part;
  }

  private ExerciseMark mark(Work work, @Nullable Work ownRun) {
    Submission submission = new Submission("", "", work, ownRun, Submission.Reading.AS_MODELLED);
    List<Check> checks = new ArrayList<>();
    List<Check> unsupported = new ArrayList<>();
    for (Map.Entry<String, Puzzle> one : exercise.cases().entrySet()) {
      Check check = check(submission, one.getKey(), one.getValue(), checks);
      // Work of its kind cannot be judged at that size, as a printed board of one square cannot.
      (check.sort() == Trouble.Kind.UNSUPPORTED && check.n() < 4 ? unsupported : checks).add(check);
    }
    if (checks.stream().allMatch(check -> check.result() == Result.ONE_SIZE) && !checks.isEmpty()) {
      checks.add(atItsOwnSize(submission));
    }
    return new ExerciseMark(exercise, checks.isEmpty() ? unsupported : checks, work.facts())
        .withRemarks(ownRun == null ? List.of() : ownRun.facts().remarks());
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
      return exercise.requireBoards() && outcome.found() > 0 && run.boardsSeen() == 0
          ? Check.of(name, n, Result.COUNTS_ONLY, "it gives only a count, and boards are required")
          : new Check(name, n, Result.RIGHT, "", Result.RIGHT, null, counters);
    } catch (Unanswered | BadInputException e) {
      return limits.isCancelled()
          ? Check.of(name, n, Result.PENDING, "")
          : Check.of(name, n, Trouble.from(e));
    }
  }

  private Check unfinished(String name, int n, StopReason reason) {
    String allowed =
        MarkSheet.number(OptionalDouble.of(exercise.timeLimit().toMillis() / 1000.0), 3) + " s";
    return reason == StopReason.TIME_LIMIT
        ? Check.of(
            name,
            n,
            Result.TIMEOUT,
            "it was still running after the " + allowed + " that are allowed for " + name)
        : Check.of(name, n, Result.UNCHECKED, "its solver stopped without an answer");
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
      return Check.of(name, n, Trouble.from(e));
    }
  }
}
