package queenslab.core.internal.engine;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Acts from a background thread after a delay, so that hot loops read a flag and not the clock. */
public final class Alarm implements AutoCloseable {
  private final @Nullable Future<?> pending;

  private Alarm(@Nullable Future<?> pending) {
    this.pending = pending;
  }

  /** Acts once after the delay, or never if there is none. */
  public static Alarm after(Optional<Duration> delay, Runnable action) {
    return new Alarm(
        delay
            .map(
                time ->
                    Clock.THREAD.schedule(
                        action, TimeUnit.NANOSECONDS.convert(time), TimeUnit.NANOSECONDS))
            .orElse(null));
  }

  /** Acts again and again until closed. */
  public static Alarm every(Duration period, Runnable action) {
    return new Alarm(
        Clock.THREAD.scheduleWithFixedDelay(
            action, period.toNanos(), period.toNanos(), TimeUnit.NANOSECONDS));
  }

  @Override
  public void close() {
    if (pending != null) {
      pending.cancel(false);
    }
  }

  private static final class Clock {
    static final ScheduledThreadPoolExecutor THREAD =
        new ScheduledThreadPoolExecutor(2, action -> Threads.daemon("queens-alarm", action));

    static {
      THREAD.setRemoveOnCancelPolicy(true);
      // Only an alarm that is the next due wakes the thread, which is slower than a small search.
      every(Duration.ofSeconds(1), () -> {});
    }
  }
}
