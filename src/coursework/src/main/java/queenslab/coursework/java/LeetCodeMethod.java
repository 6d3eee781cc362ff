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
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;
import queenslab.coursework.work.Work;
import queenslab.formats.boards.WrittenBoard;

/** A backtracker with LeetCode's {@code solveNQueens} or {@code totalNQueens}, run in this JVM. */
final class LeetCodeMethod implements Work {

  private static final int TRIAL_SIZE = 5;
  private static final Limits TRIAL = Limits.NONE.withTime(Duration.ofSeconds(1));

  private final UserClasses classes;
  private final Method method;
  private final String oneOfSeveral;
  private @Nullable Boolean secondCallDiffers;

  private record Returned(Optional<Object> value, Duration time) {}

  LeetCodeMethod(UserClasses classes, Method method, String oneOfSeveral) {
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
  public Facts facts() {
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
    return Facts.of(remarks);
  }

  /** A judge such as LeetCode's loads the class once for all of its tests. */
  private boolean secondCallDiffers() {
    Callable<@Nullable Object> twice =
        () -> {
          Method loaded = classes.afresh(method);
          String first = String.valueOf(UserClasses.invoke(loaded, TRIAL_SIZE));
          return !first.equals(String.valueOf(UserClasses.invoke(loaded, TRIAL_SIZE)));
        };
    try {
      return await(twice, TRIAL_SIZE, TRIAL).flatMap(Returned::value).equals(Optional.of(true));
    } catch (Trouble crash) {
      return false;
    }
  }

  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    Work.requirePlainTask(task, method.getName());
    int n = task.puzzle().size();
    Optional<Returned> returned = await(() -> classes.call(method, n), n, limits);
    if (returned.isEmpty()) {
      StopReason reason = limits.isCancelled() ? StopReason.CANCELLED : StopReason.TIME_LIMIT;
      Duration time = limits.time().orElse(Duration.ZERO);
      return new Outcome(reason, 0, Map.of(SearchContext.ABANDONED, 1L), Duration.ZERO, time);
    }
    boolean all = task.goal().wantsAll();
    Object value = returned.get().value().orElse(List.of());
    List<Board> boards =
        value instanceof List<?> grids
            ? grids.stream().limit(all ? Long.MAX_VALUE : 1).map(LeetCodeMethod::board).toList()
            : List.of();
    long total = value instanceof Number count ? count.longValue() : boards.size();
    if (!all && total > boards.size()) {
      throw new Trouble(
          Trouble.Kind.NO_EVIDENCE, "it only counts, and only a board shows that there is one");
    }
    Outcome whole = Work.outcome(StopReason.COMPLETE, total, returned.get().time());
    return Work.deliver(boards, whole, limits, consumer);
  }

  /** The method cannot be told to stop, so it has a thread of its own that can be left behind. */
  private static Optional<Returned> await(Callable<@Nullable Object> code, int n, Limits limits) {
    long begun = System.nanoTime();
    long allowed = limits.time().map(Duration::toNanos).orElse(Long.MAX_VALUE);
    ModelCapture capture = new ModelCapture(n + "\n", ModelCapture.Listener.STOP_AT_FIRST);
    Callable<Returned> timed =
        () -> {
          long start = System.nanoTime();
          return new Returned(capture.run(code), Duration.ofNanos(System.nanoTime() - start));
        };
    Future<Returned> call = Threads.start("queens-backtracker", timed);
    return Threads.await(call, () -> limits.isCancelled() || System.nanoTime() - begun > allowed);
  }

  private static Board board(Object grid) {
    if (!(grid instanceof List<?> rows)
        || !rows.stream().allMatch(row -> row instanceof String cells && cells.matches("[Q.]*"))) {
      throw Trouble.unusable(
          "solveNQueens must give each board as a list of rows like \".Q..\", and it gives "
              + Text.quote(String.valueOf(grid)));
    }
    return Board.of(rows.stream().mapToInt(row -> column((String) row)).toArray());
  }

  private static int column(String row) {
    int first = row.indexOf('Q');
    return first < 0
        ? WrittenBoard.NO_QUEEN
        : first < row.lastIndexOf('Q') ? WrittenBoard.SEVERAL_QUEENS : first;
  }
}
