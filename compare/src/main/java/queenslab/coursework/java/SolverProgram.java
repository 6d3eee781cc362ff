package queenslab.coursework.java;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.Verdict.Fault;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.ModelHost;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.engine.UserModel.ModelFeature;

/**
 * A user's {@code build} method or {@code main} for a solver library. It runs until it first asks
 * for a solution, and the library's engine then searches the model as it stands. A {@code main}
 * with a right model is then also left to run: see {@link OwnRunCheck}.
 */
public final class SolverProgram extends Submission {
  private static final int TRIAL_SIZE = 8;
  private static final Limits TRIAL = Limits.NONE.withBoards(200).withTime(Duration.ofSeconds(10));
  private static final int RANDOM_BOARDS = 10;

  private static final Duration USUAL_OWN_RUN = Duration.ofSeconds(60);

  private final UserClasses classes;
  private final Method entry;
  private final QueenFinder finder;
  private final EngineContender engine;
  private final ProgramModel model;
  private final Set<String> remarksOnItsRuns = new LinkedHashSet<>();

  private boolean leftAThread;
  private boolean searchedAtRandom;

  private SolverProgram(
      String name,
      UserClasses classes,
      Method entry,
      EngineContender host,
      Optional<String> named) {
    super(name);
    this.classes = classes;
    this.entry = entry;
    finder = new QueenFinder(named);
    ModelHost library = (ModelHost) host.engine();
    model = new ProgramModel(classes, entry, finder, library.calls(), this::writtenFor);
    engine = new EngineContender(name, library.hosting(model), host.settings());
  }

  static SolverProgram of(
      String name,
      UserClasses classes,
      Method entry,
      EngineContender host,
      Optional<String> named) {
    if (entry.getParameterCount() < 3
        && host.engine().axes().stream()
            .anyMatch(axis -> axis.name().equals("consistency") && host.settings().isNamed(axis))) {
      throw new UnsupportedException(
          "only a build method with a third parameter can be told the consistency");
    }
    SolverProgram program = new SolverProgram(name, classes, entry, host, named);
    program.examine();
    return program;
  }

  Trial smallTrial() {
    if (ownSize().isPresent()) {
      return Trial.PARTIAL;
    }
    Puzzle puzzle = Puzzle.of(7);
    List<Board> boards = new ArrayList<>();
    run(Task.of(puzzle, anyGoal()), TRIAL, boards::add);
    return Trial.of(puzzle, anyGoal(), boards);
  }

  /** Builds the model once without searching, to learn its size, its queens and its features. */
  private void examine() {
    try {
      if (!tryOut(TRIAL_SIZE) && !tryOut(ownSize().orElseThrow())) {
        throw new BadInputException("the number of its queens changes with n, but is not n");
      }
    } catch (IllegalStateException crash) {
      // A build method that throws is a crash at that size. A main may just want other input.
      if (model.isProgram()) {
        throw new BadInputException(
            "given n as its argument and its input, it asks for no solution: "
                + ProgramFailure.describe(crash));
      }
    }
  }

  private boolean tryOut(int n) {
    Task task = Task.of(Puzzle.of(n), Goal.FIRST);
    try {
      engine.run(task, Limits.NONE.withCancellation(() -> true), board -> {});
    } catch (UnsupportedException refusal) {
      if (ownSize().orElse(n) != n) {
        return false;
      }
      if (String.valueOf(refusal.getMessage()).endsWith(ProgramModel.NO_REQUEST)) {
        throw new BadInputException(
            "it never asks for a solution: given n = " + n + ", it ends before that");
      }
      throw refusal;
    }
    finder.settle(n, this::givesValidBoards);
    return true;
  }

  private boolean givesValidBoards(int n) {
    Puzzle puzzle = Puzzle.of(n);
    List<Board> boards = new ArrayList<>();
    engine.run(Task.of(puzzle, anyGoal()), TRIAL, boards::add);
    return !boards.isEmpty()
        && boards.stream().allMatch(board -> AnswerChecker.isSolution(puzzle, board));
  }

  private Goal anyGoal() {
    try {
      engine.plan(Task.of(Puzzle.of(TRIAL_SIZE), Goal.BOARDS));
      return Goal.BOARDS;
    } catch (UnsupportedException wordsForOneBoard) {
      return Goal.FIRST;
    }
  }

  @Override
  protected Optional<Fault> faultOfOwnRun(Task task, Limits limits) {
    if (!model.isProgram() || hasObjective()) {
      return Optional.empty();
    }
    int n = task.puzzle().size();
    OwnRunCheck check = new OwnRunCheck(task, remarksOnItsRuns::add);
    OwnRun run = model.ownRun(n, check.mostBoards());
    OwnRun.End end = run.run(model.main(n), limits.withTime(limits.time().orElse(USUAL_OWN_RUN)));
    leftAThread |= end.leftAThread();
    return check.judge(run, end, isUpToSymmetry());
  }

  @Override
  public boolean hasLeftAThread() {
    return leftAThread;
  }

  /** Whether it repeats boards shows in its own run. Repeats in our fuller search are no fault. */
  @Override
  protected boolean mayRepeat() {
    return model.isProgram();
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    return engine.run(task, limits, withWholeRows(consumer));
  }

  /** A solver's default search can take minutes to a large board, and restarts take a moment. */
  @Override
  protected Outcome shortSearch(Task task, Limits limits, Consumer<Board> consumer) {
    if (!model.has(ModelFeature.DEFAULT_SEARCH)
        || hasObjective()
        || engine.settings().isNamed(Axis.PRESET)
        || !engine.engine().axes().contains(Axis.LUBY)) {
      return run(task, limits, consumer);
    }
    searchedAtRandom = true;
    Set<Board> boards = new HashSet<>();
    Outcome last;
    int seed = 0;
    do {
      Settings random = engine.settings().with("random").with("luby").with("seed=" + seed++);
      last =
          new EngineContender(name(), engine.engine(), random)
              .run(
                  Task.of(task.puzzle(), Goal.FIRST),
                  limits,
                  withWholeRows(
                      board -> Optional.of(board).filter(boards::add).ifPresent(consumer)));
    } while (task.goal().wantsAll() && last.found() > 0 && seed < RANDOM_BOARDS);
    return task.goal().wantsAll() && !boards.isEmpty() ? cutShort(last, boards.size()) : last;
  }

  private Consumer<Board> withWholeRows(Consumer<Board> consumer) {
    return board -> consumer.accept(model.hasSquares() && !hasObjective() ? whole(board) : board);
  }

  private static Board whole(Board board) {
    for (int row = 0; row < board.size(); row++) {
      if (board.column(row) < 0 || board.column(row) >= board.size()) {
        throw badRow(row, board.column(row) < 0 ? "no queen" : "several queens");
      }
    }
    return board;
  }

  public EngineContender engine() {
    return engine;
  }

  @Override
  protected boolean hasObjective() {
    return model.has(ModelFeature.OBJECTIVE);
  }

  /** The default words for the search mean nothing where another search runs. */
  @Override
  public String resolvedName(String expanded) {
    return model.has(ModelFeature.OWN_SEARCH)
        ? expanded.replace(":first-fail:min", "").replaceFirst(" on ", ":own-search on ")
        : expanded;
  }

  @Override
  protected String searchUsed() {
    if (model.has(ModelFeature.SEARCH_REPLACED)) {
      return "Queens Lab's, in place of its own";
    }
    if (searchedAtRandom) {
      return "Queens Lab's";
    }
    return model.has(ModelFeature.OWN_SEARCH)
        ? "its own"
        : model.has(ModelFeature.DEFAULT_SEARCH) ? "the solver's default" : "Queens Lab's";
  }

  @Override
  protected List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!model.isProgram()
        && !classes.methods(method -> method.getName().equals("main")).isEmpty()) {
      remarks.add("Its method " + entry.getName() + " was judged, and not its main.");
    }
    if (model.has(ModelFeature.RESTARTS_DROPPED)) {
      remarks.add("Its restarts were left out, because they find boards more than once.");
    }
    if (model.has(ModelFeature.LOOSE_VARIABLES)) {
      remarks.add(
          "It has variables that no constraint mentions. They were left out of the search of its"
              + " model.");
    }
    if (model.has(ModelFeature.LINEAR)) {
      remarks.add("A MIP solver cannot list solutions, so CP-SAT searched its model.");
    }
    if (model.loopsOverSizes()) {
      remarks.add(
          "It goes through several sizes by itself, so its times include a start on the earlier"
              + " ones.");
    }
    remarks.addAll(remarksOnItsRuns);
    return remarks;
  }

  @Override
  protected Optional<String> cause() {
    return classes
        .sites()
        .unposted()
        .map(call -> "a constraint is never posted: the result of " + call + " is thrown away")
        .or(
            () ->
                Optional.of("a constraint is never posted: it is made, and then not used")
                    .filter(cause -> model.has(ModelFeature.UNPOSTED)));
  }
}
