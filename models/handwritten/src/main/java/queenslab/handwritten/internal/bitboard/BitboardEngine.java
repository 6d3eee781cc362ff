package queenslab.handwritten.internal.bitboard;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.SearchContext;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.engine.Settings;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.handwritten.internal.SearchTree;
import queenslab.handwritten.internal.bitboard.count.Geometry;
import queenslab.handwritten.internal.bitboard.count.HalvesDivision;
import queenslab.handwritten.internal.bitboard.count.Kernels;

/**
 * The fastest exact search that we can write. It counts the empty board by joining half boards, and
 * for everything else branches on the most constrained row or column.
 */
public final class BitboardEngine extends Engine implements Division.Provider {
  private enum Instructions {
    SIMD,
    SCALAR
  }

  public BitboardEngine() {
    super(
        "bitboard",
        "The fastest exact search here",
        Axis.of("kernel", Instructions.class),
        Axis.THREADS);
  }

  @Override
  public SearchPlan plan(Settings chosen, Task task) {
    boolean simd =
        joinsHalves(task)
            && chosen.has(Instructions.SIMD)
            && (chosen.isNamed(Instructions.class) || Kernels.hasSimd());
    Settings settings = simd ? chosen : chosen.with(Instructions.SCALAR);
    return new SearchPlan(
        settings,
        joinsHalves(task)
            ? Capacity.ofRows(Geometry.LARGEST_SIZE)
            : new Capacity(2000, 1_000_000, 0),
        List.of(
            "count/HalvesDivision.java",
            "count/Halves.java",
            "count/Join.java",
            chosen.has(Instructions.SIMD) ? "count/SimdKernel.java" : "count/ScalarKernel.java",
            "PackedSearch.java",
            "PackedBranching.java"),
        SearchPlan.Tree.OPAQUE,
        context -> search(task, settings, context));
  }

  @Override
  public void load(Settings settings) {
    if (settings.isNamed(Instructions.class)
        && settings.has(Instructions.SIMD)
        && !Kernels.hasSimd()) {
      throw new UnavailableException(
          "this JVM or processor has no usable Vector API. Use bitboard:scalar.");
    }
  }

  private static boolean joinsHalves(Task task) {
    return !task.goal().deliversBoards()
        && !task.puzzle().hasGivens()
        && task.puzzle().size() >= HalvesDivision.SMALLEST_SIZE;
  }

  @Override
  public Optional<Division> divide(Task task, Settings settings) {
    if (!joinsHalves(task)) {
      return Optional.empty();
    }
    load(settings);
    return Optional.of(halves(task, plan(settings, task).settings()));
  }

  private static Division halves(Task task, Settings settings) {
    return new HalvesDivision(
        task.puzzle().size(), task.unique(), Kernels.of(settings.has(Instructions.SIMD)));
  }

  private static boolean search(Task task, Settings settings, SearchContext context) {
    // Joining halves has no failures, so it could not keep to a limit on them.
    if (!joinsHalves(task) || context.limitsFailures()) {
      return context.onThreads(BitboardEngine::branch);
    }
    Division division = context.build(() -> halves(task, settings));
    AtomicLong sum = new AtomicLong();
    Supplier<IntPredicate> newWorker =
        () -> {
          Division.UnitCounter counter = division.newCounter(context::shouldStop);
          return unit -> {
            OptionalLong part = counter.count(unit);
            part.ifPresent(sum::addAndGet);
            return part.isPresent();
          };
        };
    boolean finished = Threads.forEach(division.units(), settings.number(Axis.THREADS), newWorker);
    context.counted(sum.get() / division.divisor());
    return finished;
  }

  private static boolean branch(SearchContext context) {
    SearchTree tree = new SearchTree(context);
    FreeLines lines = context.build(() -> new FreeLines(context.squares()));
    int[] queen = context.squares().startingBoard();
    if (PackedLayout.fits(lines)) {
      new PackedSearch(context.build(() -> new PackedLayout(lines)), queen, tree).run();
    } else {
      context.build(() -> new WideSearch(lines, queen, tree)).fill(lines.count());
    }
    return tree.finish();
  }
}
