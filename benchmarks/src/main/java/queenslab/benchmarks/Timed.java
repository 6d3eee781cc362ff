package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;

/**
 * The other end of a {@link Build}: reads tasks, and prints each one's count and seconds. It uses
 * only the public API, so it runs with any release on its class path.
 */
public final class Timed {
  private Timed() {}

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in, UTF_8);
    while (in.hasNext()) {
      Limits limits = Limits.NONE.withTime(Duration.ofSeconds(in.nextLong()));
      Contender contender = Contender.parse(in.next());
      Goal goal = Goal.valueOf(in.next());
      int n = in.nextInt();
      List<Square> blocked = new ArrayList<>();
      for (int left = in.nextInt(); left > 0; left--) {
        blocked.add(new Square(in.nextInt(), in.nextInt()));
      }
      Task task = Task.of(new Puzzle(n, List.of(), blocked), goal);
      Duration before = processorTime();
      long start = System.nanoTime();
      long count = contender.run(task, limits, board -> {}).count().orElse(-1);
      // On a busy machine, processor time leaves out the waiting. It comes in ticks, rounded down.
      long nanos =
          Math.min(
              System.nanoTime() - start, processorTime().minus(before).plusMillis(10).toNanos());
      System.out.println(count + " " + nanos / 1e9);
    }
  }

  private static Duration processorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
