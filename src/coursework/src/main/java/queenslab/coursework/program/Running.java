package queenslab.coursework.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.input.BoundedInputStream;
import queenslab.compare.worker.Processes;
import queenslab.compare.worker.Tail;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.core.internal.text.Text;
import queenslab.coursework.work.Trouble;

/** Someone's process while it runs. Closing this ends it, with all that it has started. */
public final class Running implements AutoCloseable {
  static final int MOST_OUTPUT_BYTES = 64 << 20;

  /** A program that waits uses no processor time, so the clock stops it after this many limits. */
  private static final int LIMITS_OF_WAITING = 2;

  /** On a busy machine, one that still computes may go on for this many. */
  private static final int LIMITS_BY_THE_CLOCK = 30;

  private static final int POLL_MILLISECONDS = 5;

  private final Place place;
  private final String name;
  private final Watchdog watchdog;
  private final Process process;
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final Tail errors = new Tail();
  private final CompletableFuture<Void> read;

  public Running(Place place, List<String> line) {
    this.place = place;
    name = line.get(0);
    try {
      watchdog = new Watchdog(place.command(line), place.confines());
      process = watchdog.release();
      InputStream bounded =
          BoundedInputStream.builder()
              .setInputStream(process.getInputStream())
              .setMaxCount(MOST_OUTPUT_BYTES)
              .get();
      read =
          CompletableFuture.allOf(
              Processes.pump(bounded, output), Processes.pump(process.getErrorStream(), errors));
    } catch (IOException e) {
      throw cannotStart();
    }
  }

  /** Gives it input. The last text is followed by the end of the input. */
  public void send(String text, boolean last) {
    try {
      process.getOutputStream().write(text.getBytes(UTF_8));
      process.getOutputStream().flush();
      if (last) {
        process.getOutputStream().close();
      }
    } catch (IOException unread) {
      // A program that ignores its input may be gone already, and what it printed still counts.
    }
  }

  /** Waits until it has ended, has printed something that is enough, or has reached a limit. */
  public StopReason await(Limits limits, BooleanSupplier enough) {
    long start = System.nanoTime();
    // What it has worked since the last look belongs to its earlier task.
    watchdog.readClocks();
    Duration before = watchdog.processorTime();
    BooleanSupplier late =
        () -> limits.time().filter(time -> isLate(time, start, before)).isPresent();
    BooleanSupplier done = () -> !process.isAlive() || isFull() || enough.getAsBoolean();
    try {
      do {
        watchdog.lookAround();
      } while (!done.getAsBoolean()
          && !limits.isCancelled()
          && !late.getAsBoolean()
          && !process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    // Ctrl-C reaches the program too, which is no crash of its own.
    if (limits.isCancelled() || Thread.currentThread().isInterrupted()) {
      return StopReason.CANCELLED;
    }
    return done.getAsBoolean() ? StopReason.COMPLETE : StopReason.TIME_LIMIT;
  }

  private boolean isLate(Duration limit, long start, Duration processorBefore) {
    Duration clock = Duration.ofNanos(System.nanoTime() - start);
    if (!place.countsProcessorTime()) {
      return clock.compareTo(limit) > 0;
    }
    int allowed = watchdog.isIdle() ? LIMITS_OF_WAITING : LIMITS_BY_THE_CLOCK;
    return watchdog.processorTime().minus(processorBefore).compareTo(limit) > 0
        || clock.compareTo(limit.multipliedBy(allowed)) > 0;
  }

  boolean isIdle() {
    return watchdog.isIdle();
  }

  private boolean isFull() {
    return output.size() >= MOST_OUTPUT_BYTES;
  }

  /** What it has printed so far. */
  public ByteArrayOutputStream output() {
    return output;
  }

  /** Ends it, and says what went wrong if it had not ended well by itself or was still running. */
  public Optional<Trouble> end() {
    boolean alive = process.isAlive();
    watchdog.endFamily();
    read.completeOnTimeout(null, 2, TimeUnit.SECONDS).join();
    if (isFull()) {
      String message = "its output passed the limit of " + (MOST_OUTPUT_BYTES >> 20) + " MB";
      return Optional.of(new Trouble(Trouble.Kind.CRASHED, message));
    }
    if (alive || process.exitValue() == 0) {
      return Optional.empty();
    }
    // Where its copy happened to be means nothing to the author.
    String said = errors.text().replaceAll("\"/[^\"\\n]{0,300}/\\./", "\"");
    if (Watchdog.neverStarted(said)) {
      throw cannotStart();
    }
    int status = process.exitValue();
    return place.limitHit(status, said).or(() -> Optional.of(Trouble.ofExit(status, said)));
  }

  /** The end of what it has said on standard error. */
  String errors() {
    return errors.text();
  }

  private Trouble cannotStart() {
    return new Trouble(
        Trouble.Kind.CANNOT_START,
        "cannot start " + Text.quote(name) + ": is it installed, on the PATH and executable?");
  }

  @Override
  public void close() {
    watchdog.close();
  }
}
