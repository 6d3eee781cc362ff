package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.HandIn;
import queenslab.compare.results.NamedContender;
import queenslab.core.internal.engine.Threads;

/** A running worker JVM, and its temp folder. */
final class WorkerProcess implements AutoCloseable {
  /** Stands for the reply of a worker whose output has ended. */
  static final String ENDED = "ended";

  private static final Set<String> SCREENS = Set.of("DISPLAY", "WAYLAND_DISPLAY");

  private final String token = UUID.randomUUID().toString();
  private final Path folder;
  private final @Nullable WorkingCopy copy;
  private final Process process;
  private final Writer requests;

  private final Tail noise = new Tail();
  private final CompletableFuture<Void> errorsRead;
  private volatile String fatalError = "";
  private volatile CompletableFuture<String> reply = new CompletableFuture<>();
  private volatile Runnable onHeartbeat = () -> {};
  private volatile boolean ended;

  /** Starts a worker that suits the request. One for a hand-in works in a copy of its files. */
  WorkerProcess(Runner.Request first) throws IOException {
    folder = TempFolders.create();
    try {
      HandIn handIn = first.named().handIn();
      copy = handIn == null ? null : new WorkingCopy(folder);
      ProcessBuilder builder = new ProcessBuilder(command(first, copy));
      if (copy != null) {
        copy.fill(requireNonNull(handIn));
        // With no screen, a program that shows a plot does not wait for it to be closed.
        builder.directory(copy.path().toFile()).environment().keySet().removeAll(SCREENS);
      }
      process = builder.start();
    } catch (IOException e) {
      TempFolders.delete(folder);
      throw e;
    }
    requests = process.outputWriter(UTF_8);
    errorsRead = noise.follow(process.getErrorStream());
    Threads.daemon("queens-replies", this::readReplies).start();
  }

  private List<String> command(Runner.Request first, @Nullable WorkingCopy place) {
    NamedContender named = first.named();
    // A program gets a sandbox of its own, which keeps it from its judge too.
    List<String> sandbox =
        named.handIn() == null || named.staysOutOfWorker() ? List.of() : named.handIn().sandbox();
    List<String> command =
        new ArrayList<>(
            Processes.java(
                "-XX:-ShrinkHeapInSteps",
                "-XX:-UsePerfData",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:ErrorFile=" + folder.resolve("crash.log"),
                // Ctrl-C goes to the parent, which decides. -Xrs leaves a worker no handlers to
                // run.
                "-Xrs",
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + (sandbox.isEmpty() ? folder : "/tmp")));
    // The optimising compiler would be half of a submission's processor time.
    if (!first.procedure().timed() && named.isSubmission()) {
      command.add(1, "-XX:TieredStopAtLevel=1");
    }
    if (first.procedure().heap() != null) {
      command.add("-Xmx" + first.procedure().heap());
    }
    if (place != null) {
      command.add("-D" + WorkingCopy.PROPERTY + "=" + place.path());
    }
    command.addAll(
        List.of("-cp", Processes.classPath(), Worker.class.getName(), token, folder.toString()));
    return place == null ? command : Sandbox.around(sandbox, place.path(), command);
  }

  /** Puts the next student's files in place of the last one's, unless those cannot be removed. */
  boolean turnTo(HandIn next) throws IOException {
    if (copy == null || !copy.clear()) {
      return false;
    }
    copy.fill(next);
    return true;
  }

  private void readReplies() {
    try (BufferedReader out = process.inputReader(UTF_8)) {
      for (String line = out.readLine(); line != null; line = out.readLine()) {
        if (line.equals(token)) {
          onHeartbeat.run();
        } else if (line.startsWith(token)) {
          reply.complete(line.substring(token.length()));
        } else if (line.matches("#\\s+(SIG|EXCEPTION_|Internal Error).*")) {
          fatalError = line.substring(1).strip().replaceFirst(" at pc=.*", "");
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          noise.add(line + "\n");
        }
      }
    } catch (IOException closed) {
      noise.add("\n");
    }
    ended = true;
    reply.complete(ENDED);
  }

  /** A heartbeat comes before each stretch of work that the time limit bounds. */
  Future<String> ask(String request, Runnable heartbeat) {
    onHeartbeat = heartbeat;
    reply = new CompletableFuture<>();
    try {
      requests.write(request + "\n");
      requests.flush();
    } catch (IOException dead) {
      ended = true;
    }
    return ended ? CompletableFuture.completedFuture(ENDED) : reply;
  }

  /** How it ended, and its last words. */
  String obituary() throws InterruptedException {
    String status =
        process.waitFor(2, TimeUnit.SECONDS) ? " with status " + process.exitValue() : "";
    errorsRead.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    return "its JVM "
        + (fatalError.isEmpty() ? "ended" + status : "crashed in native code: " + fatalError)
        + noise;
  }

  @Override
  public void close() {
    Processes.kill(process.toHandle());
    process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
    process.destroy();
    TempFolders.delete(folder);
  }
}
