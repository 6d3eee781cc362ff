package queenslab.compare;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.RunOptions;
import queenslab.compare.timing.Sampler;
import queenslab.compare.worker.Runner;
import queenslab.core.internal.engine.Threads;

/**
 * Contenders that take turns, each in a JVM of its own, so that whatever slows the machine slows
 * them alike. An untimed comparison is the simple case: its groups have one member each, and with
 * no time to disturb, several run at once.
 */
final class WorkerGroup {
  /** Each member keeps its JVM until the group is done, so this bounds the memory. */
  private static final int MOST_MEMBERS = 8;

  /** A contender may need much memory, or threads of its own. */
  private static final int MOST_UNTIMED_AT_ONCE = 2;

  private WorkerGroup() {}

  /** Deals the contenders out to groups, has each group do the work, and ends their JVMs. */
  static void forEach(
      Experiment experiment,
      List<Integer> contenders,
      BooleanSupplier cancelled,
      Consumer<List<Sampler>> work) {
    RunOptions options = experiment.procedure();
    int size = options.timed() ? MOST_MEMBERS : 1;
    int groups = (contenders.size() + size - 1) / size;
    int cores = Runtime.getRuntime().availableProcessors();
    int atOnce = options.timed() || options.inProcess() ? 1 : Math.min(MOST_UNTIMED_AT_ONCE, cores);
    Queue<Runner> spare = new ConcurrentLinkedQueue<>();
    IntPredicate runGroup =
        group -> {
          List<Sampler> members = new ArrayList<>();
          int from = group * contenders.size() / groups;
          for (int contender : contenders.subList(from, (group + 1) * contenders.size() / groups)) {
            Runner runner = requireNonNullElse(spare.poll(), Runner.of(options, cancelled));
            members.add(new Sampler(experiment, contender, runner, cancelled));
          }
          try {
            work.accept(members);
          } finally {
            members.forEach(member -> member.passOn(spare));
          }
          return !cancelled.getAsBoolean();
        };
    try {
      Threads.forEach(groups, atOnce, () -> runGroup);
    } finally {
      spare.forEach(Runner::close);
    }
  }
}
