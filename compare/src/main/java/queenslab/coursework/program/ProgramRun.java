package queenslab.coursework.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.worker.Tail;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * One run of a user's program: what it printed, how long it took, and why it ended.
 *
 * @param time until its end, or until it last printed if it had to be stopped
 * @param failure what went wrong, as in "it exited with status 1", if it did not end well
 * @param crashed whether that failure was more than an exit status of its own choice
 */
public record ProgramRun(
    StopReason reason, String output, Duration time, Optional<String> failure, boolean crashed) {
  static final int MOST_OUTPUT_MEGABYTES = 64;

  /** A program that has neither printed nor computed for this long may have nothing left to do. */
  private static final Duration QUIET = Duration.ofSeconds(1);

  /** A shell gives a signal's number plus 128. */
  private static final int SIGNALLED = 128;

  /** Runs a program that has to end well, or else reach its limit. */
  public static ProgramRun of(List<String> arguments, String input, Limits limits) {
    ProgramRun run = of(arguments, input, limits, printed -> false);
    if (run.failure.isPresent()) {
      throw new ProgramFailure(run.failure.get());
    }
    return run;
  }

  /**
   * Runs it to its end or its limit, or until it lies idle after an output that is {@code enough}.
   * Whatever it has started is killed with it.
   */
  static ProgramRun of(
      List<String> arguments, String input, Limits limits, Predicate<String> enough) {
    try (Watchdog watchdog = new Watchdog(arguments)) {
      return watch(watchdog, arguments.get(0), input, limits, enough);
    } catch (IOException e) {
      throw cannotStart(arguments.get(0));
    }
  }

  private static ProgramRun watch(
      Watchdog watchdog, String name, String input, Limits limits, Predicate<String> enough)
      throws IOException {
    long start = System.nanoTime();
    Process process = watchdog.release();
    Tail errors = new Tail();
    CompletableFuture<Void> errorsRead = errors.follow(process.getErrorStream());
    Printed printed = new Printed();
    CompletableFuture<Void> outputRead =
        CompletableFuture.runAsync(
            () -> converse(process, input, printed),
            action -> Threads.daemon("queens-output", action).start());
    BooleanSupplier mustStop =
        () -> {
          watchdog.lookAround();
          return printed.isFull()
              || Submission.overdue(limits, start).isPresent()
              || (printed.hasJustFallenIdle(watchdog::processorTime)
                  && enough.test(printed.text()));
        };
    boolean ended =
        Threads.await(Threads.start("queens-exit", process::waitFor), mustStop).isPresent();
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    StopReason stopped =
        limits.isCancelled() || Thread.currentThread().isInterrupted()
            ? StopReason.CANCELLED
            : StopReason.TIME_LIMIT;
    watchdog.endFamily();
    boolean closed =
        outputRead.thenApply(done -> true).completeOnTimeout(false, 2, TimeUnit.SECONDS).join();
    String output = printed.text();
    if (printed.isFull() || (ended && !closed)) {
      String cause =
          printed.isFull()
              ? "its output passed the limit of "
                  + MOST_OUTPUT_MEGABYTES
                  + " MB, and it was cut off"
              : "it left a process behind that holds its output open";
      return new ProgramRun(StopReason.COMPLETE, output, time, Optional.of(cause), true);
    }
    if (!ended) {
      return new ProgramRun(stopped, output, printed.lastAfter(start), Optional.empty(), false);
    }
    int status = process.exitValue();
    if (status == 0) {
      return new ProgramRun(StopReason.COMPLETE, output, time, Optional.empty(), false);
    }
    errorsRead.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    if (Watchdog.neverStarted(errors)) {
      throw cannotStart(name);
    }
    String failure =
        errors.thrown().map(thrown -> "it threw " + thrown + ", and").orElse("it")
            + " exited with status "
            + status
            + (status == SIGNALLED + 11 ? ", a segmentation fault" : "")
            + errors;
    return new ProgramRun(
        StopReason.COMPLETE,
        output,
        time,
        Optional.of(failure),
        status > SIGNALLED || !errors.toString().isEmpty());
  }

  private static BadInputException cannotStart(String name) {
    return new BadInputException(
        "cannot start " + Text.quote(name) + ": is it installed, on the PATH and executable?");
  }

  private static void converse(Process process, String input, Printed printed) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    } catch (IOException unread) {
      // A program that ignores its input may be gone already, and what it printed still counts.
    }
    byte[] buffer = new byte[1 << 16];
    try (InputStream out = process.getInputStream()) {
      for (int read = out.read(buffer); read >= 0 && !printed.isFull(); read = out.read(buffer)) {
        printed.add(buffer, read);
      }
    } catch (IOException killed) {
      // What it printed before that still counts.
    }
  }

  /** What it has printed so far, and when. */
  private static final class Printed {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private long lastPrinted = System.nanoTime();
    private long lastLooked = lastPrinted;
    private Duration worked = Duration.ZERO;
    private int offered;

    synchronized void add(byte[] more, int count) {
      bytes.write(more, 0, count);
      lastPrinted = System.nanoTime();
    }

    boolean isFull() {
      return bytes.size() > MOST_OUTPUT_MEGABYTES << 20;
    }

    synchronized Duration lastAfter(long start) {
      return Duration.ofNanos(lastPrinted - start);
    }

    /** True once for each output after which it has used next to no processor time for a while. */
    synchronized boolean hasJustFallenIdle(Supplier<Duration> processorTime) {
      if (System.nanoTime() - lastLooked < QUIET.toNanos() / 2) {
        return false;
      }
      Duration before = worked;
      worked = processorTime.get();
      lastLooked = System.nanoTime();
      boolean idle =
          bytes.size() > offered
              && lastLooked - lastPrinted > QUIET.toNanos()
              && worked.minus(before).compareTo(QUIET.dividedBy(50)) < 0;
      offered = idle ? bytes.size() : offered;
      return idle;
    }

    String text() {
      try {
        return TextFiles.withoutColours(TextFiles.decode(bytes.toByteArray()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
