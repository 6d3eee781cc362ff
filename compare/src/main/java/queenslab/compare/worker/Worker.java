package queenslab.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import queenslab.compare.results.Json;
import queenslab.core.internal.engine.Threads;

/**
 * The main class of a worker JVM. Requests come as lines of JSON on standard input. Replies go out
 * behind a token that only the parent knows, so nothing that a contender prints can pass for one.
 */
public final class Worker {
  private static final int SWOLLEN = 2;

  private Worker() {}

  /** The arguments are the token and this worker's temp folder. */
  public static void main(String[] arguments) throws InterruptedException {
    String token = arguments[0];
    PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    BlockingQueue<String> requests = new LinkedBlockingQueue<>();
    Threads.daemon("queens-requests", () -> listen(in, requests, Path.of(arguments[1]))).start();
    Consumer<String> send =
        line -> {
          replies.print("\n" + token + line + "\n");
          replies.flush();
        };
    long usualHeap = Runtime.getRuntime().totalMemory();
    try (Runner runner = new LocalRunner(() -> send.accept(""), () -> false)) {
      while (true) {
        Runner.Reply reply = runner.run(Json.read(requests.take(), Runner.Request.class));
        // Other workers run next, so a heap that has swollen is given back first.
        if (Runtime.getRuntime().totalMemory() > SWOLLEN * usualHeap) {
          System.gc();
        }
        send.accept(Json.write(reply));
      }
    }
  }

  /** Input ends when the parent does, however it died. Then the worker clears up and follows it. */
  private static void listen(BufferedReader in, BlockingQueue<String> requests, Path folder) {
    try {
      in.lines().forEach(requests::add);
    } finally {
      try {
        ProcessHandle.current().children().forEach(Processes::kill);
        TempFolders.delete(folder);
      } finally {
        Runtime.getRuntime().halt(0);
      }
    }
  }
}
