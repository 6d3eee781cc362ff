package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import queenslab.core.internal.engine.Threads;

/** A running worker JVM, and its temp folder. */
final class WorkerProcess implements AutoCloseable {
  /** Stands for the reply of a worker whose output has ended. */
  static final String ENDED = "ended";

  private static final long POLL_MILLISECONDS = 25;
  private static final String[] OPTIONS = {
    "-XX:-ShrinkHeapInSteps",
    "-XX:-UsePerfData",
    "-XX:-CreateCoredumpOnCrash",
    // Ctrl-C goes to the parent, which decides. -Xrs leaves a worker no handlers to run.
    "-Xrs",
    "--enable-native-access=ALL-UNNAMED",
    "-Dsun.misc.unsafe.memory.access=allow",
    "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
  };

  private final String token = UUID.randomUUID().toString();
  private final Path folder;

  private final Process process;
  private final Writer requests;

  private final Tail noise = new Tail();
  private final CompletableFuture<Void> errorsRead;
  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
  private volatile String fatalError = "";

  /** The heap is as for {@code -Xmx}, or null for the JVM's default. */
  WorkerProcess(@Nullable String heap) throws IOException {
    folder = TempFolders.create();
    try {
      process = new ProcessBuilder(command(heap)).start();
    } catch (IOException e) {
      TempFolders.delete(folder);
      throw e;
    }
    requests = process.outputWriter(UTF_8);
    errorsRead = Processes.pump(process.getErrorStream(), noise);
    Threads.daemon("queens-replies", this::readReplies).start();
  }

  private List<String> command(@Nullable String heap) {
    List<String> line = new ArrayList<>(Processes.java(OPTIONS));
    line.add("-XX:ErrorFile=" + folder.resolve("crash.log"));
    line.add("-Djava.io.tmpdir=" + folder);
    if (heap != null) {
      line.add("-Xmx" + heap);
    }
    line.addAll(List.of("-cp", Processes.classPath(), Worker.class.getName(), token, "" + folder));
    return line;
  }

  private void readReplies() {
    try (BufferedReader out = process.inputReader(UTF_8)) {
      for (String line = out.readLine(); line != null; line = out.readLine()) {
        if (line.startsWith(token)) {
          replies.add(line.substring(token.length()));
        } else if (line.matches("#\\s+(SIG|EXCEPTION_|Internal Error).*")) {
          fatalError = line.substring(1).strip().replaceFirst(" at pc=.*", "");
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          noise.write((line + "\n").getBytes(UTF_8));
        }
      }
    } catch (IOException closed) {
      noise.write('\n');
    }
    replies.add(ENDED);
  }

  void send(String request) {
    try {
      requests.write(request + "\n");
      requests.flush();
    } catch (IOException dead) {
      replies.add(ENDED);
    }
  }

  /** The next reply, "" for a heartbeat, or null if the worker says nothing for a moment. */
  @Nullable String poll() throws InterruptedException {
    return replies.poll(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
  }

  /** How it ended, and its last words. */
  String obituary() throws InterruptedException {
    String status =
        process.waitFor(2, TimeUnit.SECONDS) ? " with status " + process.exitValue() : "";
    errorsRead.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    return "its JVM "
        + (fatalError.isEmpty() ? "ended" + status : "crashed in native code: " + fatalError)
        + Tail.lastLines(noise.text());
  }

  @Override
  public void close() {
    Processes.kill(process.toHandle());
    process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
    process.destroy();
    TempFolders.delete(folder);
  }
}
