package queenslab.handwritten.internal.bitboard;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Capacity;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.Job;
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
public final class BitboardEngine implements Engine, Division.Provider {
  private static final Axis KERNEL = Axis.of("kernel", "simd", "scalar");

  @Override
  public String name() {
    return "bitboard";
  }

  @Override
  public String summary() {
    return "The fastest exact search here";
  }

  @Override
  public List<Axis> axes() {
    return List.of(KERNEL, Axis.THREADS);
  }

  @Override
  public Capacity capacity(Settings settings, Goal goal, boolean emptyBoard) {
    return goal == Goal.COUNT && emptyBoard
        ? Capacity.ofRows(Geometry.LARGEST_SIZE)
        : new Capacity(2000, 1_000_000);
  }

  @Override
  public List<String> sources(Settings settings) {
    return List.of(
        "count/HalvesDivision.java",
        "count/Halves.java",
        "count/Join.java",
        settings.has("simd") ? "count/SimdKernel.java" : "count/Kernel.java",
        "PackedSearch.java",
        "PackedBranching.java");
  }

  @Override
  public void load(Settings settings) {
    if (settings.isNamed(KERNEL) && settings.has("simd") && !Kernels.hasSimd()) {
      throw new UnavailableException(
          "this JVM or processor has no usable Vector API. Use bitboard:scalar.");
    }
  }

  @Override
  public Settings resolve(Settings settings, Goal goal, OpenSquares squares) {
    if (!joinsHalves(goal, squares)) {
      return settings.with("scalar");
    }
    return settings.isNamed(KERNEL) || Kernels.hasSimd() ? settings : settings.with("scalar");
  }

  private static boolean joinsHalves(Goal goal, OpenSquares squares) {
    return goal == Goal.COUNT
        && squares.isEmptyBoard()
        && squares.size() >= HalvesDivision.SMALLEST_SIZE;
  }

  @Override
  public Optional<Division> divide(Task task, Settings settings) {
    OpenSquares squares = OpenSquares.of(task.puzzle());
    if (!joinsHalves(task.goal(), squares)) {
      return Optional.empty();
    }
    load(settings);
    return Optional.of(
        halves(squares.size(), task.unique(), resolve(settings, task.goal(), squares)));
  }

  private static Division halves(int n, boolean unique, Settings settings) {
    return new HalvesDivision(n, unique, Kernels.of(settings.has("simd")));
  }

  @Override
  public boolean search(Job job) {
    // Joining halves has no failures, so it could not keep to a limit on them.
    if (joinsHalves(job.goal(), job.squares()) && job.failuresLeft().isEmpty()) {
      return count(job);
    }
    return job.onThreads(BitboardEngine::branch);
  }

  private static boolean count(Job job) {
    Division division = job.build(() -> halves(job.size(), job.unique(), job.settings()));
    AtomicLong sum = new AtomicLong();
    boolean finished =
        Threads.forEach(
            division.units(),
            job.settings().number(Axis.THREADS),
            () -> {
              Division.UnitCounter counter = division.newCounter(job::shouldStop);
              return unit -> {
                OptionalLong part = counter.count(unit);
                part.ifPresent(sum::addAndGet);
                return part.isPresent();
              };
            });
    job.counted(sum.get() / division.divisor());
    return finished;
  }

  private static boolean branch(Job job) {
    SearchTree tree = new SearchTree(job);
    FreeLines lines = job.build(() -> new FreeLines(job.squares()));
    int[] queen = job.squares().startingBoard();
    if (PackedLayout.fits(lines)) {
      new PackedSearch(job.build(() -> new PackedLayout(lines)), queen, tree).run();
    } else {
      job.build(() -> new WideSearch(lines, queen, tree)).fill(lines.count());
    }
    return tree.finish();
  }
}
