package queenslab.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Ctrl-C. The command gets a moment to stop and say how far it got. If it is stuck, its last resort
 * says so in its place. Whichever speaks first is the only one that does.
 */
public final class Interruption {
  private static final long ANSWER_MILLISECONDS = 500;
  private static final long WIND_DOWN_MILLISECONDS = 5000;

  private enum Speaker {
    NOBODY,
    COMMAND,
    LAST_RESORT
  }

  private final Thread hook = new Thread(this::windDown);
  private final CountDownLatch finished = new CountDownLatch(1);
  private final AtomicReference<Speaker> speaker = new AtomicReference<>(Speaker.NOBODY);
  private volatile boolean happened;
  private volatile Runnable lastResort = () -> {};

  /** The thread to run when the JVM is told to stop. */
  public Thread hook() {
    return hook;
  }

  boolean happened() {
    return happened;
  }

  void ifStuck(Runnable action) {
    lastResort = action;
  }

  public void commandFinished() {
    finished.countDown();
  }

  boolean allowsNote() {
    return !happened || Thread.currentThread().equals(hook) || claim(Speaker.COMMAND);
  }

  private boolean claim(Speaker wanting) {
    return speaker.compareAndSet(Speaker.NOBODY, wanting) || speaker.get() == wanting;
  }

  private void windDown() {
    happened = true;
    if (finishesWithin(ANSWER_MILLISECONDS)) {
      return;
    }
    if (claim(Speaker.LAST_RESORT)) {
      lastResort.run();
    } else {
      // It has answered, and may still be writing its reports.
      finishesWithin(WIND_DOWN_MILLISECONDS);
    }
  }

  private boolean finishesWithin(long milliseconds) {
    try {
      return finished.await(milliseconds, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
