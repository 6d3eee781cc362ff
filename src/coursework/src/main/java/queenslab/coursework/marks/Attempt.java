package queenslab.coursework.marks;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.Unanswered;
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
record Attempt(Exercise exercise, Function<Task, AnswerChecker> checkers, Limits limits) {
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
      if (!isGivenPuzzles()) {
        return markTwice(model, java, place, protocol);
      }
      // A program reads a puzzle itself, so only what it prints can show that it has.
      return mark(java.program(place, protocol), null, needsModel() ? model : null);
    }
  }

  private boolean isGivenPuzzles() {
    return exercise.brief() == Exercise.Brief.PUZZLE;
  }

  private boolean needsModel() {
    return !exercise.rules().solver().isEmpty();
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
    String why = both.decisive().orElseThrow().problem();
    return printed.result() == Result.RIGHT || printed.result() == Result.ONE_SIZE
        ? printed.withRemarks(List.of("It was judged by what it prints, because " + why + "."))
        : both;
  }

  /** {@code model} is what the rules about a model are held against, if there is one. */
  ExerciseMark mark(Work work, @Nullable Work ownRun, @Nullable Work model) {
    UnaryOperator<Work> told =
        one -> exercise.brief() == Exercise.Brief.SIZE ? new Untold(one, false) : one;
    boolean everyBoard = exercise.rules().symmetry() == Rules.Symmetry.NONE;
    Reading reading = everyBoard ? Reading.AS_MODELLED : Reading.UP_TO_SYMMETRY;
    Work second = ownRun == null ? null : told.apply(ownRun);
    List<Check> checks = checkAll(new Submission("", "", told.apply(work), second, reading));
    List<String> broken =
        checks.stream().anyMatch(Check::passed) ? brokenRules(checks, model) : List.of();
    if (!broken.isEmpty()) {
      // A right answer earns nothing once a rule is broken.
      String rules = String.join("; also, ", broken);
      checks.replaceAll(check -> check.passed() ? check.with(Result.RULE_BROKEN, rules) : check);
    }
    return new ExerciseMark(exercise, checks, (model == null ? work : model).facts())
        .withRemarks(ownRun == null ? List.of() : ownRun.facts().remarks());
  }

  private List<Check> checkAll(Submission submission) {
    List<Check> checks = new ArrayList<>();
    for (Map.Entry<String, Puzzle> each : exercise.cases().entrySet()) {
      Check pending = Check.pending(each.getKey(), each.getValue().size());
      String skipped = "it was not run, because a smaller size had reached the time limit";
      // Finding one board is erratic in n, but finding them all only gets harder.
      boolean hopeless =
          exercise.goal().wantsAll()
              && !each.getValue().hasGivens()
              && checks.stream().anyMatch(c -> c.result() == Result.TIMEOUT && c.n() < pending.n());
      checks.add(
          hopeless
              ? pending.with(Result.TIMEOUT, skipped)
              : check(submission, pending, each.getValue(), false));
    }
    // Some work cannot be judged at the smallest sizes, as a printed board of one square cannot.
    if (!exercise.isSet() && exercise.largestSize() >= 4) {
      checks.removeIf(check -> check.n() < 4 && check.sort() == Trouble.Kind.UNSUPPORTED);
    }
    if (!exercise.isSet() && checks.stream().allMatch(check -> check.result() == Result.ONE_SIZE)) {
      int n = submission.ownSize();
      boolean sampled = n > Submission.LARGEST_ENUMERATED;
      checks.add(check(submission, Check.pending("n = " + n, n), Puzzle.of(n), sampled));
    }
    return checks;
  }

  private List<String> brokenRules(List<Check> checks, @Nullable Work model) {
    int largest = exercise.largestSize();
    Map<Integer, Map<String, Long>> counters = new TreeMap<>();
    checks.forEach(check -> counters.put(check.n(), check.counters()));
    try {
      // Givens can settle a puzzle with no search, so the model is measured on the empty board.
      if (model != null && isGivenPuzzles() && needsModel()) {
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

  /** Of a size that is {@code sampled}, any boards that a short search finds are enough. */
  private Check check(Submission submission, Check pending, Puzzle puzzle, boolean sampled) {
    if (limits.isCancelled()) {
      return pending;
    }
    Task task = Task.of(puzzle, exercise.goal());
    SoloRun run = new SoloRun(submission, checkers.apply(task), limits, board -> {});
    try {
      Outcome outcome = sampled ? submission.sample(task, limits, run) : run.run();
      Optional<SoloRun.Wrong> wrong = run.judge(outcome);
      Check check = outcome.isComplete() ? pending.measured(outcome.counters()) : pending;
      if (wrong.isPresent()) {
        return check.wrong(wrong.get().finding(), wrong.get().witness());
      }
      if (!outcome.isComplete() && !(sampled && outcome.found() > 0)) {
        return unfinished(check, outcome.reason());
      }
      return exercise.rules().requireBoards() && outcome.found() > 0 && run.boardsSeen() == 0
          ? check.with(Result.COUNTS_ONLY, "it gives only a count, and boards are required")
          : check.with(Result.RIGHT, "");
    } catch (Unanswered | BadInputException e) {
      return pending.with(Trouble.from(e), exercise);
    }
  }

  private Check unfinished(Check check, StopReason reason) {
    if (reason != StopReason.TIME_LIMIT) {
      throw new Trouble(Trouble.Kind.NO_EVIDENCE, "its solver stopped without an answer");
    }
    String allowed = exercise.timeAllowed() + " that are allowed for " + check.name();
    return check.with(Result.TIMEOUT, "it was still running after the " + allowed);
  }
}
