package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.Threads;

/** A running worker JVM, and its temp folder. */
final class WorkerProcess implements AutoCloseable {
  /** Stands for the reply of a worker whose output has ended. */
  static final String ENDED = "ended";

  private final String token = UUID.randomUUID().toString();
  private final Path folder;
  private final Process process;
  private final Writer requests;

  private final Tail noise = new Tail();
  private final CompletableFuture<Void> errorsRead;
  private volatile String fatalError = "";
  private volatile CompletableFuture<String> reply = new CompletableFuture<>();
  private volatile Runnable onHeartbeat = () -> {};
  private volatile boolean ended;

  /** A {@code brief} one does without the optimising compiler, which is half of its CPU time. */
  WorkerProcess(@Nullable String heap, boolean brief) throws IOException {
    folder = TempFolders.create();
    try {
      process = new ProcessBuilder(command(heap, brief)).start();
    } catch (IOException e) {
      TempFolders.delete(folder);
      throw e;
    }
    requests = process.outputWriter(UTF_8);
    errorsRead = noise.follow(process.getErrorStream());
    Threads.daemon("queens-replies", this::readReplies).start();
  }

  private List<String> command(@Nullable String heap, boolean brief) {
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
                "-Djava.io.tmpdir=" + folder));

    if (brief) {
      command.add(1, "-XX:TieredStopAtLevel=1");
    }
    if (heap != null) {
      command.add("-Xmx" + heap);
    }
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            Worker.class.getName(),
            token,
            folder.toString()));
    return command;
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
