package queenslab.coursework.java;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.NoVerdict;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/** A backtracker with LeetCode's {@code solveNQueens} or {@code totalNQueens}, run in this JVM. */
final class LeetCodeMethod extends Submission {

  private static final int TRIAL_SIZE = 5;
  private static final Limits TRIAL = Limits.NONE.withTime(Duration.ofSeconds(1));

  private final UserClasses classes;
  private final Method method;
  private final String oneOfSeveral;
  private @Nullable Boolean secondCallDiffers;

  private record Returned(Optional<Object> value, Duration time) {}

  LeetCodeMethod(String name, UserClasses classes, Method method, String oneOfSeveral) {
    super(name);
    this.classes = classes;
    this.method = method;
    this.oneOfSeveral = oneOfSeveral;
  }

  /** Whether it has LeetCode's name and type. */
  static boolean fits(Method method) {
    Class<?> result = method.getReturnType();
    return method.getName().equals("totalNQueens")
        ? takesN(method) && (result == int.class || result == long.class)
        : method.getName().equals("solveNQueens") && givesGrids(method);
  }

  /** Whether it has the type of solveNQueens, under any name. */
  static boolean givesGrids(Method method) {
    return takesN(method)
        && method.getGenericReturnType().getTypeName().matches("(.*List<){2}java.lang.String>>");
  }

  private static boolean takesN(Method method) {
    return List.of(method.getParameterTypes()).equals(List.of(int.class))
        && UserClasses.isCallable(method);
  }

  @Override
  protected boolean streamsBoards() {
    return false;
  }

  private boolean givesBoards() {
    return !method.getReturnType().isPrimitive();
  }

  @Override
  protected List<String> remarks() {
    List<String> remarks = new ArrayList<>();
    if (!oneOfSeveral.isEmpty()) {
      remarks.add("Of its methods, " + oneOfSeveral + " was judged.");
    }
    if (classes.hasStaticState()) {
      remarks.add("It has static fields, so it is loaded afresh for each run, and timed cold.");
      if (secondCallDiffers == null) {
        secondCallDiffers = secondCallDiffers();
      }
      if (secondCallDiffers) {
        remarks.add(
            "Without that, a second call gives a wrong answer, because the first leaves its results"
                + " in them.");
      }
    }
    return remarks;
  }

  /** A judge such as LeetCode's loads the class once for all of its tests. */
  private boolean secondCallDiffers() {
    long begun = System.nanoTime();
    Callable<@Nullable Object> twice =
        () -> {
          Method loaded = classes.afresh(method);
          String first = String.valueOf(UserClasses.invoke(loaded, TRIAL_SIZE));
          return !first.equals(String.valueOf(UserClasses.invoke(loaded, TRIAL_SIZE)));
        };
    try {
      ModelCapture capture = new ModelCapture(TRIAL_SIZE, ModelCapture.Listener.STOP_AT_FIRST);
      return Threads.await(
              Threads.start("queens-backtracker", () -> capture.run(twice)),
              () -> overdue(TRIAL, begun).isPresent())
          .equals(Optional.of(Optional.of(true)));
    } catch (IllegalStateException crash) {
      return false;
    }
  }

  @Override
  protected Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    requirePlainTask(task, method.getName());
    if (task.unique() && !givesBoards()) {
      throw new UnsupportedException("totalNQueens counts all boards, so it cannot take --unique");
    }
    long start = System.nanoTime();
    Optional<Returned> returned = await(task.puzzle().size(), limits);
    if (returned.isEmpty()) {
      return new Outcome(
          limits.isCancelled() ? StopReason.CANCELLED : StopReason.TIME_LIMIT,
          0,
          Map.of(SearchContext.ABANDONED, 1L),
          Duration.ZERO,
          Duration.ofNanos(System.nanoTime() - start));
    }
    Object value =
        returned.get().value().orElseThrow(() -> ProgramFailure.wrong("it returns no result"));
    long found;
    boolean cut = false;
    if (value instanceof List<?> grids) {
      found = deliver(grids.stream().map(LeetCodeMethod::board).toList(), task, limits, consumer);
      cut = found == limits.boards() && task.goal().wantsAll();
    } else {
      found = ((Number) value).longValue();
      if (!task.goal().wantsAll() && found > 0) {
        throw NoVerdict.unchecked("it only counts, and only a board shows that there is one");
      }
    }
    return new Outcome(
        cut ? StopReason.BOARD_LIMIT : StopReason.COMPLETE,
        found,
        Map.of(),
        Duration.ZERO,
        returned.get().time());
  }

  /** The method cannot be told to stop, so it has a thread of its own that can be left behind. */
  private Optional<Returned> await(int n, Limits limits) {
    long begun = System.nanoTime();
    Future<Returned> call =
        Threads.start(
            "queens-backtracker",
            () -> {
              ModelCapture capture = new ModelCapture(n, ModelCapture.Listener.STOP_AT_FIRST);
              long start = System.nanoTime();
              Optional<Object> value = capture.run(() -> classes.call(method, n));
              return new Returned(value, Duration.ofNanos(System.nanoTime() - start));
            });
    return Threads.await(call, () -> overdue(limits, begun).isPresent());
  }

  private static Board board(Object grid) {
    if (!(grid instanceof List<?> rows)) {
      throw notRows(grid);
    }
    if (rows.isEmpty()) {
      throw ProgramFailure.wrong("it gives an empty list in place of a board");
    }
    int[] columns = new int[rows.size()];
    for (int row = 0; row < columns.length; row++) {
      if (!(rows.get(row) instanceof String cells) || !cells.matches("[Q.]*")) {
        throw notRows(grid);
      }
      columns[row] = cells.indexOf('Q');
      if (columns[row] < 0 || cells.lastIndexOf('Q') != columns[row]) {
        throw badRow(row, columns[row] < 0 ? "no queen" : "several queens");
      }
    }
    return Board.of(columns);
  }

  private static BadInputException notRows(Object grid) {
    return new BadInputException(
        "solveNQueens must give each board as a list of rows like \".Q..\", and it gives "
            + Text.quote(String.valueOf(grid)));
  }
}
