package queenslab.coursework.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.worker.Tail;
import queenslab.core.BadInputException;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.core.internal.engine.Threads;
import queenslab.core.internal.text.Text;

/** One run of a user's program: what it printed, how long it took, and why it ended. */
public record ProgramRun(StopReason reason, ByteArrayInputStream output, Duration time) {
  static final int MOST_OUTPUT_MEGABYTES = 64;

  /** Runs it to its end or its limit. Whatever it has started is killed with it. */
  public static ProgramRun of(List<String> arguments, String input, Limits limits) {
    try (Watchdog watchdog = new Watchdog(arguments)) {
      return watch(watchdog, arguments.get(0), input, limits);
    } catch (IOException e) {
      throw cannotStart(arguments.get(0));
    }
  }

  private static ProgramRun watch(Watchdog watchdog, String name, String input, Limits limits)
      throws IOException {
    long start = System.nanoTime();
    Process process = watchdog.release();
    Tail errors = new Tail();
    CompletableFuture<Void> errorsRead = errors.follow(process.getErrorStream());
    CompletableFuture<byte[]> output =
        CompletableFuture.supplyAsync(
            () -> converse(process, input),
            action -> Threads.daemon("queens-output", action).start());
    try {
      BooleanSupplier mustStop =
          () -> {
            watchdog.lookAround();
            requireBounded(output.getNow(new byte[0]));
            return Submission.overdue(limits, start).isPresent();
          };
      boolean ended =
          Threads.await(Threads.start("queens-exit", process::waitFor), mustStop).isPresent();
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      if (!ended) {
        return new ProgramRun(
            Submission.overdue(limits, start).orElse(StopReason.CANCELLED),
            new ByteArrayInputStream(new byte[0]),
            time);
      }
      watchdog.endFamily();
      byte[] printed = requireBounded(output.get(2, TimeUnit.SECONDS));
      if (process.exitValue() != 0) {
        errorsRead.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
        throw Watchdog.neverStarted(errors)
            ? cannotStart(name)
            : new ProgramFailure("it exited with status " + process.exitValue() + errors);
      }
      return new ProgramRun(StopReason.COMPLETE, new ByteArrayInputStream(printed), time);
    } catch (TimeoutException | ExecutionException e) {
      throw new ProgramFailure("it left a process behind that holds its output open");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ProgramFailure("it was interrupted");
    }
  }

  private static BadInputException cannotStart(String name) {
    return new BadInputException(
        "cannot start " + Text.quote(name) + ": is it installed, on the PATH and executable?");
  }

  private static byte[] converse(Process process, String input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    } catch (IOException unread) {
      // A program that ignores its input may be gone already, and what it printed still counts.
    }
    try {
      return process.getInputStream().readNBytes((MOST_OUTPUT_MEGABYTES << 20) + 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] requireBounded(byte[] output) {
    if (output.length > MOST_OUTPUT_MEGABYTES << 20) {
      throw new ProgramFailure(
          "its output passed the limit of " + MOST_OUTPUT_MEGABYTES + " MB, and it was cut off");
    }
    return output;
  }
}
