package queenslab.coursework.java;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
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
import queenslab.core.internal.engine.UserModel;
import queenslab.core.internal.engine.UserModel.Draft;
import queenslab.core.internal.engine.UserModel.ModelFeature;

/**
 * A user's {@code build} method or {@code main} for a solver library. It runs until it first asks
 * for a solution, and the library's engine then searches the model as it stands.
 */
public final class SolverProgram extends Submission implements UserModel {
  private static final int TRIAL_SIZE = 8;
  private static final Limits TRIAL = Limits.NONE.withBoards(200).withTime(Duration.ofSeconds(10));
  private static final int RANDOM_BOARDS = 10;

  private final UserClasses classes;
  private final Method entry;
  private final QueenFinder finder;
  private final EngineContender engine;
  private final Set<ModelFeature> features = ConcurrentHashMap.newKeySet();
  private boolean searchedAtRandom;
  private volatile boolean squares;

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
    engine = new EngineContender(name, ((ModelHost) host.engine()).hosting(this), host.settings());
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
      if (isProgram()) {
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
  public Draft draft(
      Object blank, int n, @Nullable Object consistency, Function<Object, Variable> describe) {
    ModelCapture watch = new ModelCapture(n);
    Object[] arguments =
        isProgram()
            ? new Object[] {new String[] {"" + n}}
            : entry.getParameterCount() == 2
                ? new Object[] {blank, n}
                : new Object[] {blank, n, consistency};
    Optional<Object> returned = watch.run(() -> classes.call(entry, arguments));
    VariableGroup queens =
        watch.request().isPresent()
            ? finder.find(watch, n, describe)
            : returned(returned, n, describe);
    if (queens.n() != n) {
      throw writtenFor(queens.n());
    }
    squares = queens.squares();
    return new Draft(
        n,
        queens.variables(),
        queens.squares(),
        queens.firstColumn(),
        watch.request(),
        isProgram(),
        classes.sites().asksInLoop());
  }

  private VariableGroup returned(
      Optional<Object> result, int n, Function<Object, Variable> describe) {
    if (isProgram()) {
      throw new UnsupportedException("given n = " + n + ", it ends without asking for a solution");
    }
    Object[] queens = (Object[]) result.orElse(new Object[0]);
    if (queens.length == 0 || Arrays.asList(queens).contains(null)) {
      throw new IllegalStateException(
          "the model must return one variable for each of the " + n + " rows");
    }
    return VariableGroup.of(VariableGroup.SCATTERED, List.of(queens), describe);
  }

  @Override
  public void notice(ModelFeature feature) {
    if (feature == ModelFeature.SECOND_MODEL) {
      throw new BadInputException(
          isProgram()
              ? "its queens belong to another model than the one that it solves"
              : "its build method makes a new model, so the one that it was given stays empty."
                  + " Use the method's first parameter in place of `new "
                  + entry.getParameterTypes()[0].getSimpleName()
                  + "(...)`.");
    }
    features.add(feature);
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    return engine.run(task, limits, withWholeRows(consumer));
  }

  /** A solver's default search can take minutes to a large board, and restarts take a moment. */
  @Override
  protected Outcome shortSearch(Task task, Limits limits, Consumer<Board> consumer) {
    if (!features.contains(ModelFeature.DEFAULT_SEARCH)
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
    return board -> consumer.accept(squares && !hasObjective() ? whole(board) : board);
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

  private boolean isProgram() {
    return entry.getParameterCount() == 1;
  }

  @Override
  protected boolean hasObjective() {
    return features.contains(ModelFeature.OBJECTIVE);
  }

  /** The default words for the search mean nothing where another search runs. */
  @Override
  public String resolvedName(String expanded) {
    return features.contains(ModelFeature.OWN_SEARCH)
        ? expanded.replace(":first-fail:min", "").replaceFirst(" on ", ":own-search on ")
        : expanded;
  }

  @Override
  protected String searchUsed() {
    if (features.contains(ModelFeature.SEARCH_REPLACED)) {
      return "Queens Lab's, in place of its own";
    }
    if (searchedAtRandom) {
      return "Queens Lab's";
    }
    return features.contains(ModelFeature.OWN_SEARCH)
        ? "its own"
        : features.contains(ModelFeature.DEFAULT_SEARCH) ? "the solver's default" : "Queens Lab's";
  }

  @Override
  protected List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!isProgram() && !classes.methods(method -> method.getName().equals("main")).isEmpty()) {
      remarks.add("Its method " + entry.getName() + " was judged, and not its main.");
    }
    if (features.contains(ModelFeature.RESTARTS_DROPPED)) {
      remarks.add("Its restarts were left out, because they find boards more than once.");
    }
    if (features.contains(ModelFeature.LOOSE_VARIABLES)) {
      remarks.add(
          "It has variables that no constraint mentions. They were left out, because it asks for"
              + " just one solution.");
    }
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
                    .filter(cause -> features.contains(ModelFeature.UNPOSTED)));
  }
}
