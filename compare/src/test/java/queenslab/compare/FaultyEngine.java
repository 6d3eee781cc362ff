package queenslab.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.board.Images;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;

/** An engine that is wrong on purpose, to prove that a comparison can fail. */
public final class FaultyEngine extends Engine {
  private enum Fault {
    RIGHT,
    DROP,
    REPEAT,
    SWAP,
    PAIRS,
    TRANSPOSE,
    INVALID,
    NOTHING,
    UNSTEADY,
    SEGFAULT,
    HANG,
    SLEEPY,
    GREEDY,
    CHATTY
  }

  private static final int FATAL_SIZE = 5;

  /** The runs so far, for a test of their order. */
  static final List<String> LOG = new ArrayList<>();

  private int runs;

  public FaultyEngine() {
    super("faulty", "Wrong on purpose", Axis.of("fault", Fault.class), Axis.SEED);
  }

  @Override
  public SearchPlan plan(Settings settings, Task task) {
    return new SearchPlan(
        settings,
        Capacity.ofRows(64),
        List.of(),
        new SearchPlan.Tree(Optional.of("row-by-row backtracking"), false),
        job ->
            LOG.add(settings.number(Axis.SEED) + "@" + job.size())
                && search(Axis.word(settings.get(Fault.class)), job));
  }

  private boolean search(String fault, SearchContext job) {
    if (job.size() == FATAL_SIZE) {
      misbehave(fault);
    }
    List<Board> boards = rightBoards(job.squares());
    switch (fault) {
      case "drop" -> boards.remove(1);
      case "repeat" -> boards.add(boards.get(1));
      case "swap" -> boards.set(1, boards.get(0));
      case "pairs" -> boards.addAll(List.of(boards.get(0), boards.get(0)));
      case "transpose" ->
          boards.replaceAll(
              board -> Board.of(Images.image(board.toArray(), Symmetry.TRANSPOSE.number())));
      case "invalid" -> boards.set(0, Board.of(IntStream.range(0, job.size()).toArray()));
      case "nothing" -> boards.clear();
      case "unsteady" -> boards.subList(0, runs++ % 2).clear();
      default -> job.add(SearchContext.FAILURES, 1);
    }
    boards.forEach(board -> job.found(board.toArray(), 0));
    return true;
  }

  private static List<Board> rightBoards(OpenSquares squares) {
    int n = squares.size();
    List<Square> closed =
        IntStream.range(0, n * n)
            .mapToObj(i -> new Square(i / n, i % n))
            .filter(square -> !squares.isOpen(square.row(), square.column()))
            .toList();
    List<Board> boards = new ArrayList<>();
    Contender.parse("backtrack:bits")
        .run(Task.of(new Puzzle(n, List.of(), closed), Goal.BOARDS), Limits.NONE, boards::add);
    return boards;
  }

  private static void misbehave(String fault) {
    List<long[]> hoard = new ArrayList<>();
    while (fault.equals("greedy")) {
      hoard.add(new long[1 << 20]);
    }
    while (fault.equals("hang")) {
      LockSupport.park();
    }
    if (fault.equals("sleepy")) {
      LockSupport.parkNanos(200_000_000);
    }
    if (fault.equals("chatty")) {
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8)
          .print("{\"answer\": and no line end");
    }
    if (fault.equals("segfault")) {
      try {
        Field unsafe = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        unsafe.setAccessible(true);
        unsafe
            .getType()
            .getMethod("putAddress", long.class, long.class)
            .invoke(unsafe.get(null), 0L, 0L);
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
