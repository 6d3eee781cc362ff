package queenslab.compare;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.compare.results.NamedContender;
import queenslab.compare.worker.Runner;
import queenslab.core.internal.engine.Threads;

/**
 * Runs each cell once. With no time to disturb, two contenders run at once, and our own engines
 * share their JVMs. A user's code still gets one to itself.
 */
record Untimed(Workload work, ResultsRecorder ledger) {
  private static final int MOST_AT_ONCE = 2;

  void run() {
    Queue<Integer> waiting =
        new ConcurrentLinkedQueue<>(
            IntStream.range(0, work.experiment().contenders().size()).boxed().toList());
    int lanes =
        work.procedure().inProcess()
            ? 1
            : Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors());
    List<CompletableFuture<Void>> others =
        Stream.generate(
                () ->
                    CompletableFuture.runAsync(
                        () -> lane(waiting), job -> Threads.daemon("queens-lane", job).start()))
            .limit(lanes - 1L)
            .toList();
    lane(waiting);
    others.forEach(CompletableFuture::join);
  }

  private void lane(Queue<Integer> waiting) {
    try (Runner shared = work.newRunner()) {
      for (Integer contender = waiting.poll(); contender != null; contender = waiting.poll()) {
        if (work.experiment().contenders().get(contender).kind() == NamedContender.Kind.ENGINE) {
          runCells(contender, shared);
        } else {
          try (Runner own = work.newRunner()) {
            runCells(contender, own);
          }
        }
      }
    }
  }

  private void runCells(int contender, Runner runner) {
    for (int instance = 0; instance < work.experiment().instances().size(); instance++) {
      if (ledger.isDue(instance, contender, 0)) {
        Runner.Reply reply = ledger.check(instance, contender, runner);
        ledger.record(instance, contender, reply.untimed(), runner);
      }
    }
  }
}
