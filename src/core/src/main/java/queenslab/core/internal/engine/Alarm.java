package queenslab.core.internal.engine;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** Acts from a background thread after a delay, so that hot loops read a flag and not the clock. */
public record Alarm(Optional<Future<?>> pending) implements AutoCloseable {

  /** Acts once after the delay, or never if there is none. */
  public static Alarm after(Optional<Duration> delay, Runnable action) {
    Optional<Long> nanos = delay.map(NANOSECONDS::convert);
    return new Alarm(nanos.map(time -> Clock.THREAD.schedule(action, time, NANOSECONDS)));
  }

  /** Acts again and again until closed. */
  public static Alarm every(Duration period, Runnable action) {
    long nanos = period.toNanos();
    return new Alarm(
        Optional.of(Clock.THREAD.scheduleWithFixedDelay(action, nanos, nanos, NANOSECONDS)));
  }

  @Override
  public void close() {
    pending.ifPresent(action -> action.cancel(false));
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
