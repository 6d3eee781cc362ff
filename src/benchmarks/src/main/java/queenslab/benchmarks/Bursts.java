package queenslab.benchmarks;

import java.io.IOException;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import queenslab.compare.worker.Processes;
import queenslab.core.internal.engine.Threads;

/** Loads every core for 0.1 to 1 s, rests for 0.1 to 1 s, and so on until its input ends. */
public final class Bursts {
  private static final long SHORTEST_NANOS = 100_000_000;

  private Bursts() {}

  interface Work {
    void run() throws IOException, InterruptedException;
  }

  /** Does the work while another process makes the load. */
  static void beside(Work work) throws IOException, InterruptedException {
    String classPath = System.getProperty("java.class.path");
    Process bursts =
        new ProcessBuilder(Processes.java("-cp", classPath, Bursts.class.getName())).start();
    try {
      work.run();
      Benchmarks.require(bursts.isAlive(), "the load ended early");
    } finally {
      bursts.destroyForcibly();
    }
  }

  public static void main(String[] arguments) throws IOException {
    long start = System.nanoTime();
    for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
      Threads.daemon("burst", () -> load(start)).start();
    }
    System.in.readAllBytes();
  }

  /** The threads share a seed and a start, so their bursts coincide. */
  private static void load(long start) {
    Random random = new Random(1);
    long until = start;
    for (boolean busy = true; ; busy = !busy) {
      until += random.nextLong(SHORTEST_NANOS, 10 * SHORTEST_NANOS);
      while (System.nanoTime() < until) {
        if (!busy) {
          LockSupport.parkNanos(until - System.nanoTime());
        }
      }
    }
  }
}
