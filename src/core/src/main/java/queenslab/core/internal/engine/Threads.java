package queenslab.core.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The little thread handling that the project needs. */
public final class Threads {
  private Threads() {}

  /** A thread, not yet started, that doesn't keep the JVM alive. */
  public static Thread daemon(String name, Runnable action) {
    Thread thread = new Thread(action, name);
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
    AtomicInteger next = new AtomicInteger();
    AtomicBoolean stopped = new AtomicBoolean();
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable work =
        () -> {
          try {
            IntPredicate worker = newWorker.get();
            for (int item = next.getAndIncrement();
                item < count && !stopped.get();
                item = next.getAndIncrement()) {
              stopped.compareAndSet(false, !worker.test(item));
            }
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            stopped.set(true);
          }
        };
    List<CompletableFuture<Void>> helpers = new ArrayList<>();
    for (int helper = 1; helper < Math.min(threads, count); helper++) {
      helpers.add(
          CompletableFuture.runAsync(work, action -> daemon("queens-search", action).start()));
    }
    work.run();
    helpers.forEach(CompletableFuture::join);
    rethrow(failure.get());
    return !stopped.get();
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
