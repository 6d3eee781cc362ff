package queenslab.core.internal.engine;

import java.util.Collections;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The little thread handling that the project needs. */
public final class Threads {
  /** Choco's matching recurses once for each row. A stack takes memory only as it is used. */
  private static final long STACK_BYTES = 32 << 20;

  private static final long POLL_MILLISECONDS = 25;

  private Threads() {}

  /** A thread, not yet started, that doesn't keep the JVM alive. */
  public static Thread daemon(String name, Runnable action) {
    Thread thread = new Thread(null, action, name, STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Works through the items {@code 0..count - 1}, each thread with a worker of its own. A worker
   * returns false if it had to stop, and then no further item is started.
   *
   * @return whether every item was finished
   */
  public static boolean forEach(int count, int threads, Supplier<IntPredicate> newWorker) {
    if (threads == 1) {
      return IntStream.range(0, count).allMatch(newWorker.get());
    }
    AtomicInteger next = new AtomicInteger();
    Callable<Boolean> share =
        () -> {
          try {
            return IntStream.generate(next::getAndIncrement)
                .takeWhile(item -> item < count)
                .allMatch(newWorker.get());
          } finally {
            next.set(count);
          }
        };
    ExecutorService pool = Executors.newCachedThreadPool(action -> daemon("queens-search", action));
    try {
      boolean finished = true;
      for (Future<Boolean> done :
          pool.invokeAll(Collections.nCopies(Math.min(threads, count), share))) {
        finished &= done.get();
      }
      return finished;
    } catch (ExecutionException e) {
      rethrow(e.getCause());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      pool.shutdown();
    }
    return false;
  }

  /** Starts work on a thread of its own, which can be left behind. */
  public static <T> Future<T> start(String name, Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    daemon(name, task).start();
    return task;
  }

  /**
   * Waits for work that cannot be told to stop. There is no result if the caller gives up first.
   */
  public static <T> Optional<T> await(Future<T> work, BooleanSupplier giveUp) {
    do {
      try {
        return Optional.of(work.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS));
      } catch (TimeoutException stillRunning) {
        // The caller is asked again.
      } catch (ExecutionException e) {
        rethrow(e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        break;
      }
    } while (!giveUp.getAsBoolean());
    return Optional.empty();
  }

  /** Throws on this thread what was caught on another, or in a native callback. */
  public static void rethrow(@Nullable Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(failure);
    }
  }
}
