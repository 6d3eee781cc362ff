package queenslab.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import queenslab.core.internal.engine.Threads;

/**
 * Times a group of contenders, each in a fresh JVM. They take turns, one at a time and in a
 * changing order, so that whatever slows the machine slows them alike.
 */
final class WorkerGroup {
  /** Each keeps its JVM for the whole heat, so this bounds the memory. */
  private static final int MOST_CONTENDERS = 8;

  private final int instances;
  private final Random random;
  private final List<Entry> entries;

  private WorkerGroup(int instances, Random random, List<Entry> entries) {
    this.instances = instances;
    this.random = random;
    this.entries = entries;
  }

  /** Runs every fork, in as many heats as its contenders need. */
  static void runAll(Workload work, ResultsRecorder ledger) {
    Random random = new Random();
    List<Integer> contenders =
        new ArrayList<>(IntStream.range(0, work.experiment().contenders().size()).boxed().toList());
    int heats = (contenders.size() + MOST_CONTENDERS - 1) / MOST_CONTENDERS;
    for (int fork = 0; fork < work.procedure().forks(); fork++) {
      for (int heat = 0; heat < heats; heat++) {
        List<Entry> entries = new ArrayList<>();
        for (int contender :
            contenders.subList(
                heat * contenders.size() / heats, (heat + 1) * contenders.size() / heats)) {
          entries.add(new Entry(work, ledger, contender, fork));
        }
        new WorkerGroup(work.experiment().instances().size(), random, entries).run();
      }
      // Drift between heats then shows as variation between forks, which an interval covers.
      Collections.shuffle(contenders, random);
    }
  }

  private void run() {
    try {
      // Nothing is timed yet, so the JVMs may start together.
      Threads.forEach(
          entries.size(),
          Runtime.getRuntime().availableProcessors(),
          () -> index -> entries.get(index).start());
      for (int instance = 0; instance < instances; instance++) {
        for (Entry entry : entries) {
          entry.check(instance);
        }
        Collections.rotate(entries, -1);
      }
      entries.forEach(Entry::leaveIfDone);
      for (int instance = 0; instance < instances; instance++) {
        takeRounds(instance);
      }
    } finally {
      entries.forEach(Entry::close);
    }
  }

  private void takeRounds(int instance) {
    List<Entry> waiting = new ArrayList<>(entries);
    waiting.forEach(entry -> entry.warmUp(instance));
    while (!waiting.isEmpty()) {
      Collections.shuffle(waiting, random);
      waiting.forEach(entry -> entry.takeTurn(instance));
      waiting.removeIf(entry -> !entry.wantsTurn(instance));
    }
    // Recording waits for the last round, so that saving a file disturbs no sample.
    entries.forEach(entry -> entry.finish(instance));
  }
}
