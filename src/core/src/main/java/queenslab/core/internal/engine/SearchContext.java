package queenslab.core.internal.engine;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.Objective;
import queenslab.core.Square;
import queenslab.core.internal.board.Images;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;

/** What an engine is asked to search, and where it reports. */
public final class SearchContext {
  /** The root, and each branch taken. */
  public static final String NODES = "nodes";

  /** The nodes that are dead ends. */
  public static final String FAILURES = "failures";

  /** CP-SAT's conflicts, which are not failures of a tree search. */
  public static final String CONFLICTS = "conflicts";

  /** The tests of one pair of queens against each other. */
  public static final String CHECKS = "checks";

  /** The retreats from a row that ran out of values. An unbroken retreat counts once. */
  public static final String BACKTRACKS = "backtracks";

  /** The moves that a local search has made. */
  public static final String STEPS = "steps";

  /** The times that a search has started again. */
  public static final String RESTARTS = "restarts";

  /** The most branches between the root and a node. */
  public static final String DEPTH = "depth";

  /** The runs of a propagator. */
  public static final String PROPAGATIONS = "propagations";

  /** The model's variables, as its solver counts them. */
  public static final String VARIABLES = "variables";

  /** The model's constraints. Each {@link ConstraintKind} has a counter too. */
  public static final String CONSTRAINTS = "constraints";

  /** Marks a run that was left behind at its time limit, and may still be at work in this JVM. */
  public static final String ABANDONED = "abandoned";

  private final SearchProgress progress;
  private final OpenSquares squares;
  private final int threads;
  private final @Nullable SearchListener listener;
  private final boolean limitsFailures;
  private long failuresSpent;

  SearchContext(
      SearchProgress progress,
      OpenSquares squares,
      int threads,
      @Nullable SearchListener listener) {
    this.progress = progress;
    this.squares = squares;
    this.threads = threads;
    this.listener = listener;
    this.limitsFailures = progress.limits.failures() < Long.MAX_VALUE;
  }

  public OpenSquares squares() {
    return squares;
  }

  public int size() {
    return squares.size();
  }

  /** Passes on the open columns of each row that the givens have narrowed, and the row. */
  public void postGivens(ObjIntConsumer<int[]> restrict) {
    for (int row = 0; row < size() && !squares.isEmptyBoard(); row++) {
      int[] open = squares.columns(row);
      if (open.length < size()) {
        restrict.accept(open, row);
      }
    }
  }

  /** Whether the search must go on after a board: for the others, or for a better one. */
  public boolean wantsMore() {
    return wantsAll() || progress.task.optimizes();
  }

  /** Whether every board is wanted, and so each just once. */
  public boolean wantsAll() {
    return progress.task.goal().wantsAll();
  }

  public Optional<Objective> objective() {
    return Optional.ofNullable(progress.task.objective());
  }

  /**
   * The engine must find just one board of each orbit under these symmetries, which are numbered as
   * in {@link Images}. A search in parts must find the lexicographically least. The images are
   * added back for it.
   */
  public int[] symmetriesToBreak() {
    return progress.broken.stream().mapToInt(Symmetry::number).toArray();
  }

  public @Nullable SearchListener listener() {
    return listener;
  }

  /** Builds a model, and books the time apart from that of the search. */
  public <T> T build(Supplier<T> builder) {
    long start = System.nanoTime();
    T model = builder.get();
    progress.buildNanos.addAndGet(System.nanoTime() - start);
    return model;
  }

  public boolean shouldStop() {
    return progress.shouldStop();
  }

  /** The same, for an engine that has failed this many times. */
  public boolean shouldStop(long failures) {
    if (limitsFailures && failures > failuresSpent) {
      progress.spend(failures - failuresSpent);
      failuresSpent = failures;
    }
    return progress.shouldStop();
  }

  public boolean limitsFailures() {
    return limitsFailures;
  }

  /** What is left of the failure limit, for a library that enforces it itself. */
  public long failuresLeft() {
    return progress.spend(0);
  }

  /**
   * Reports a board, whose array may be reused afterwards. The value counts only with an objective,
   * and then the board is passed over unless it is the best so far.
   */
  public void found(int[] columns, long value) {
    progress.found(columns, value);
  }

  /** The same for a solver's solution. */
  public void found(IntToLongFunction columnOfRow, long value) {
    int[] columns = new int[size()];
    Arrays.setAll(columns, row -> Math.toIntExact(columnOfRow.applyAsLong(row)));
    found(columns, value);
  }

  /** Reports a value that no board can beat. */
  public void bound(long value) {
    // What bounds one part says nothing of the others.
    if (!squares.isPart()) {
      progress.bound(value);
    }
  }

  /** Reports boards that were counted without being built. */
  public void counted(long boards) {
    progress.counted(boards);
  }

  /**
   * Reports a counter. Parts add up, but for the depth and the model's size, where the greatest
   * stands.
   */
  public void add(String counter, long amount) {
    if (counter.equals(FAILURES) || counter.equals(CONFLICTS)) {
      shouldStop(amount);
    }
    progress.add(counter, amount);
  }

  /** Reports the model's constraints by the solver's names for them, outside the run's times. */
  public void addConstraints(Supplier<Stream<String>> names) {
    long start = System.nanoTime();
    Map<ConstraintKind, Long> kinds = new EnumMap<>(ConstraintKind.class);
    Map<String, Long> byName =
        names.get().collect(Collectors.toMap(name -> name, name -> 1L, Long::sum));
    byName.forEach((name, count) -> kinds.merge(ConstraintKind.of(name), count, Long::sum));
    kinds.forEach((kind, count) -> add(kind.counter(), count));
    add(CONSTRAINTS, kinds.values().stream().mapToLong(Long::longValue).sum());
    // Parts overlap in time, so one's share cannot be taken from the whole.
    progress.untimedNanos.addAndGet(threads == 1 ? System.nanoTime() - start : 0);
  }

  /** Searches as one piece on one thread, and otherwise in parts. */
  public boolean onThreads(Predicate<SearchContext> search) {
    return threads == 1 ? search.test(this) : inParts(search);
  }

  /** Searches once for each open square of the first free row. The parts share no board. */
  public boolean inParts(Predicate<SearchContext> search) {
    int[] freeRows = squares.freeRows();
    int row = freeRows.length == 0 ? 0 : freeRows[0];
    boolean leftHalfOnly = row == 0 && progress.broken.contains(Symmetry.MIRROR);
    int[] columns =
        Arrays.stream(squares.columns(row))
            .filter(column -> !leftHalfOnly || 2 * column < size())
            .toArray();
    IntPredicate searchPart =
        part -> {
          OpenSquares pinned = squares.pin(new Square(row, columns[part]));
          return !shouldStop()
              && search.test(new SearchContext(progress, pinned, threads, listener));
        };
    return Threads.forEach(columns.length, threads, () -> searchPart);
  }
}
