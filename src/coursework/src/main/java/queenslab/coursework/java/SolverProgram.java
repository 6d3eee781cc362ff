package queenslab.coursework.java;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.check.AnswerChecker;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.LibraryReader;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.engine.UserModel.ModelFeature;
import queenslab.coursework.work.BoardSets;
import queenslab.coursework.work.Objectives;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;
import queenslab.formats.boards.WrittenBoard;

/**
 * Someone's {@code build} method or {@code main} for a solver library. It runs until it first asks
 * for a solution, and the library's engine then searches the model as it stands.
 */
final class SolverProgram implements Work {
  static final Limits TRIAL = Limits.NONE.withBoards(200).withTime(Duration.ofSeconds(10));

  private static final int TRIAL_SIZE = 8;
  private static final int RANDOM_BOARDS = 10;

  private final UserClasses classes;
  private final Method entry;

  private final EngineContender engine;
  private final ProgramModel model;
  private boolean searchedAtRandom;

  SolverProgram(
      UserClasses classes,
      Method entry,
      EngineContender host,
      Optional<String> named,
      IntFunction<String> input) {
    Stream<Axis> chosen = host.engine().axes().stream().filter(host.settings()::isNamed);
    if (entry.getParameterCount() < 3 && chosen.map(Axis::name).anyMatch("consistency"::equals)) {
      throw new UnsupportedException(
          "only a build method with a third parameter can be told the consistency");
    }
    this.classes = classes;
    this.entry = entry;
    LibraryReader library = host.engine().calls().orElseThrow().reader();
    model = new ProgramModel(classes, entry, named, library, input);
    engine = new EngineContender(host.name(), host.engine(), host.settings().hosting(model));
    examine(TRIAL_SIZE, true);
  }

  /** Builds the model once without searching, to learn its size, its queens and its features. */
  private void examine(int n, boolean mayBeAnotherSize) {
    try {
      Limits noSearch = Limits.NONE.withCancellation(() -> true);
      engine.run(Task.of(Puzzle.of(n), Goal.FIRST), noSearch, board -> {});
      model.finder().settle(n, this::givesValidBoards);
    } catch (Trouble trouble) {
      if (trouble.size() > 0 && mayBeAnotherSize) {
        examine(trouble.size(), false);
      } else if (trouble.size() > 0) {
        throw Trouble.unusable("the number of its queens changes with n, but is not n");
      } else if (trouble.kind() == Trouble.Kind.UNSUPPORTED) {
        throw Trouble.unusable("it never asks for a solution: " + trouble.text());
      } else if (trouble.kind() != Trouble.Kind.CRASHED) {
        // A crash is one at that size alone.
        throw trouble;
      }
    }
  }

  /** Queens that a sheet places may leave no board at this size, and then any variables will do. */
  private boolean givesValidBoards(int n) {
    Task all = Task.of(Puzzle.of(n), Goal.BOARDS);
    List<Board> boards = new ArrayList<>();
    Task trial = engine.suits(all) ? all : Task.of(all.puzzle(), Goal.FIRST);
    return (engine.run(trial, TRIAL, boards::add).isComplete() || !boards.isEmpty())
        && boards.stream().allMatch(board -> AnswerChecker.isSolution(all.puzzle(), board));
  }

  /** Whether a program repeats boards shows in its own run. Repeats in our search are no fault. */
  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    if (model.has(ModelFeature.OBJECTIVE)) {
      return engine.run(task, limits, Objectives.onlyOneBoard(task, consumer));
    }
    Consumer<Board> boards = board -> consumer.accept(asWritten(board));
    return model.isProgram() && task.goal().wantsAll()
        ? BoardSets.distinct((stop, each) -> engine.run(task, stop, each), limits, boards)
        : engine.run(task, limits, boards);
  }

  /** A solver's default search can take minutes to a large board, and restarts take a moment. */
  @Override
  public Outcome sample(Task task, Limits limits, Consumer<Board> consumer) {
    if (!model.has(ModelFeature.DEFAULT_SEARCH)
        || model.has(ModelFeature.OBJECTIVE)
        || engine.settings().isNamed(Axis.PRESET)
        || !engine.engine().axes().contains(Axis.LUBY)) {
      return Work.super.sample(task, limits, consumer);
    }
    searchedAtRandom = true;
    Set<Board> boards = new LinkedHashSet<>();
    Task first = Task.of(task.puzzle(), Goal.FIRST);
    Outcome last;
    int seed = 0;
    do {
      Settings random = engine.settings().with("random").with("luby").with("seed=" + seed++);
      EngineContender seeded = new EngineContender(engine.name(), engine.engine(), random);
      last = seeded.run(first, limits, board -> boards.add(asWritten(board)));
    } while (task.goal().wantsAll() && last.found() > 0 && seed < RANDOM_BOARDS);
    boards.forEach(consumer);
    return task.goal().wantsAll() && !boards.isEmpty()
        ? Work.ended(last, StopReason.GAVE_UP, boards.size())
        : last;
  }

  /** A row of Booleans with no queen, or with several, comes as a column that is off the board. */
  private Board asWritten(Board board) {
    IntUnaryOperator written =
        at ->
            at < 0 ? WrittenBoard.NO_QUEEN : at >= board.size() ? WrittenBoard.SEVERAL_QUEENS : at;
    return model.hasSquares()
        ? Board.of(IntStream.of(board.toArray()).map(written).toArray())
        : board;
  }

  @Override
  public Optional<EngineContender> engine(String name) {
    return Optional.of(new EngineContender(name, engine.engine(), engine.settings()));
  }

  @Override
  public Facts facts() {
    String solver = model.has(ModelFeature.LINEAR) ? "mip" : engine.engine().name();
    String unposted =
        classes
            .sites()
            .unposted()
            .map(call -> "the result of " + call + " is thrown away")
            .orElse(model.has(ModelFeature.UNPOSTED) ? "it is made, and then not used" : "");
    String cause = unposted.isEmpty() ? null : "a constraint is never posted: " + unposted;
    boolean prints =
        model.isProgram() && !model.has(ModelFeature.OBJECTIVE) && !model.loopsOverSizes();
    return new Facts(solver, searchUsed(), remarks(), cause, prints);
  }

  private String searchUsed() {
    if (model.has(ModelFeature.SEARCH_REPLACED)) {
      return "Queens Lab's, in place of its own";
    }
    if (model.has(ModelFeature.OWN_SEARCH)) {
      return Facts.OWN_SEARCH;
    }
    return model.has(ModelFeature.DEFAULT_SEARCH) && !searchedAtRandom
        ? "the solver's default"
        : "Queens Lab's";
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!model.isProgram()
        && !classes.methods(method -> method.getName().equals("main")).isEmpty()) {
      remarks.add("Its method " + entry.getName() + " was judged, and not its main.");
    }
    if (model.has(ModelFeature.SEARCH_REPLACED)) {
      remarks.add("The search was one of Queens Lab's, and not the model's own.");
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
          "It goes through several sizes by itself, so only its models were judged, and its times"
              + " include a start on the earlier ones.");
    }
    return remarks;
  }
}
