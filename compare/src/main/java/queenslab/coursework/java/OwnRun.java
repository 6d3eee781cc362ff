package queenslab.coursework.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedSet;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import queenslab.compare.contender.Submission;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.internal.engine.Follower;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.engine.UserModel.Request;

/**
 * A solver's program, left to run as it was written. This notes the boards that it gets for one
 * size, and what it prints meanwhile. Its searches on other sizes are cut short, and its run ends
 * when it has moved on from this one.
 */
final class OwnRun implements ModelCapture.Listener {
  private static final long NANOS_ON_ANOTHER_SIZE = 200_000_000;
  private static final int MOST_PRINTED_BYTES = 16 << 20;
  private static final Duration WIND_DOWN = Duration.ofSeconds(1);

  private final int n;
  private final long mostBoards;
  private final QueenFinder finder;
  private final Follower follower;
  private final ModelCapture capture;
  private final IdentityHashMap<Object, Searches> searches = new IdentityHashMap<>();
  private final SortedSet<Integer> otherSizes = new ConcurrentSkipListSet<>();
  private final ByteArrayOutputStream printed =
      new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
          super.write(bytes, from, count > MOST_PRINTED_BYTES ? 0 : length);
        }
      };
  private volatile @Nullable Searches first;
  private volatile boolean stopped;
  private volatile boolean movedOn;
  private volatile long gotInAll;

  /** How the run ended. */
  record End(boolean finished, boolean leftAThread, int status, @Nullable Throwable crash) {}

  /**
   * With {@code mostBoards} at 0, the program is stopped as it first asks for a solution of this
   * size.
   */
  OwnRun(int n, long mostBoards, QueenFinder finder, Follower follower) {
    this.n = n;
    this.mostBoards = mostBoards;
    this.finder = finder;
    this.follower = follower;
    capture = new ModelCapture(n, this);
  }

  ModelCapture capture() {
    return capture;
  }

  /** Runs the program on a thread of its own, since nothing can make it return. */
  End run(Callable<@Nullable Object> main, Limits limits) {
    long start = System.nanoTime();
    FutureTask<Optional<Throwable>> task =
        new FutureTask<>(
            () -> {
              try (follower) {
                capture.run(main);
                return Optional.empty();
              } catch (IllegalStateException crash) {
                return Optional.of(crash);
              }
            });
    ThreadGroup threads = new ThreadGroup("queens-own-run");
    Thread thread = new Thread(threads, task, "main");
    thread.setDaemon(true);
    thread.start();
    Optional<Optional<Throwable>> ended =
        Threads.await(task, () -> stopped || Submission.overdue(limits, start).isPresent());
    if (ended.isEmpty()) {
      stopped = true;
      long stop = System.nanoTime();
      Threads.await(task, () -> System.nanoTime() - stop > WIND_DOWN.toNanos());
    }
    boolean leftAThread = !task.isDone() || threads.activeCount() > (thread.isAlive() ? 1 : 0);
    threads.interrupt();
    return new End(
        !stopped,
        leftAThread,
        capture.exitStatus(),
        stopped ? null : ended.flatMap(crash -> crash).orElse(null));
  }

  @Override
  public @Nullable Object request(
      ModelCapture run, Request request, Callable<@Nullable Object> call) throws Exception {
    Searches search = search(follower.models(request).get(0));
    movedOn = first != null && !search.isWanted();
    if (stopped || movedOn) {
      return run.stopAt(null);
    }
    if (search.isWanted() && first == null) {
      first = search;
      if (mostBoards == 0) {
        return run.stopAt(request);
      }
      run.printTo(printed);
    }
    Object result = follower.follow(request, call, this::search);
    return stopped || run.hasEnded() ? run.stopAt(null) : result;
  }

  @Override
  public void calledBack(Object callback) {
    follower.calledBack(callback);
  }

  private synchronized Searches search(Object model) {
    return searches.computeIfAbsent(
        model, key -> new Searches(finder.peek(capture.variables(key), n, follower::describe)));
  }

  /** The other sizes that the program has solved, before it came to this one. */
  SortedSet<Integer> otherSizes() {
    return otherSizes;
  }

  boolean reachedItsSize() {
    return first != null;
  }

  /** The boards of its first search. A later one may be of a model that it has changed. */
  List<Board> boards() {
    return first == null ? List.of() : List.copyOf(first.boards);
  }

  /** Whether that search went on until there were no more. */
  boolean exhausted() {
    return first != null && first.exhausted && !first.unreadable;
  }

  /** Whether one of its searches, or all of them together, got just this many solutions. */
  synchronized boolean got(long solutions) {
    return gotInAll == solutions
        || searches.values().stream()
            .anyMatch(search -> search.isWanted() && search.counts.contains(solutions));
  }

  /** What it printed for this size. At the end of a loop, that may be about all the sizes. */
  String printed() {
    boolean mixed = !otherSizes.isEmpty() && !movedOn;
    return mixed || printed.size() > MOST_PRINTED_BYTES ? "" : printed.toString(UTF_8);
  }

  /** The searches of one model. */
  private final class Searches implements Follower.Observer {
    private final Optional<VariableGroup> queens;
    private final List<Board> boards = Collections.synchronizedList(new ArrayList<>());
    private final List<Long> counts = Collections.synchronizedList(new ArrayList<>());
    private final long start = System.nanoTime();
    private volatile boolean solved;
    private volatile boolean exhausted;
    private volatile boolean unreadable;

    Searches(Optional<VariableGroup> queens) {
      this.queens = queens;
      if (!isWanted() && first == null) {
        queens.ifPresent(group -> otherSizes.add(group.n()));
      }
    }

    boolean isWanted() {
      return queens.filter(group -> group.n() == n).isPresent();
    }

    @Override
    public void searchStarts() {
      counts.add(0L);
    }

    @Override
    public void solution(Function<Object, OptionalLong> valueOf) {
      solved = true;
      synchronized (OwnRun.this) {
        if (!isWanted() || counts.isEmpty()) {
          return;
        }
        counts.set(counts.size() - 1, counts.get(counts.size() - 1) + 1);
        if (counts.size() == 1) {
          queens.orElseThrow().board(valueOf).ifPresentOrElse(boards::add, () -> unreadable = true);
        }
        gotInAll = gotInAll + 1;
        stopped = stopped || gotInAll >= mostBoards;
      }
    }

    @Override
    public void exhausted() {
      exhausted = exhausted || (counts.size() == 1 && !shouldStop());
    }

    @Override
    public boolean shouldStop() {
      return stopped
          || capture.hasEnded()
          || (!isWanted() && (solved || System.nanoTime() - start > NANOS_ON_ANOTHER_SIZE));
    }
  }
}
