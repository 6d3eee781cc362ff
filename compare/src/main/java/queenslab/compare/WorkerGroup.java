package queenslab.compare;

import java.util.ArrayList;
import java.util.Collections;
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
record WorkerGroup(List<Sampler> members) {
  /** Each member keeps its JVM until the group is done, so this bounds the memory. */
  private static final int MOST_MEMBERS = 8;

  /** A contender may need much memory, or threads of its own. */
  private static final int MOST_UNTIMED_AT_ONCE = 2;

  /** Deals the contenders out to groups, has each group do the work, and ends their JVMs. */
  static void forEach(
      Experiment experiment,
      List<Integer> contenders,
      BooleanSupplier cancelled,
      Consumer<WorkerGroup> work) {
    RunOptions options = experiment.procedure();
    int size = options.timed() ? MOST_MEMBERS : 1;
    int groups = (contenders.size() + size - 1) / size;
    int atOnce =
        options.timed() || options.inProcess() ? 1 : Math.min(MOST_UNTIMED_AT_ONCE, cores());
    // Starting a JVM is most of an untimed engine's cost, so those pass their JVMs on.
    Queue<Runner> spare = new ConcurrentLinkedQueue<>();
    IntPredicate shares =
        contender -> !options.timed() && !experiment.contenders().get(contender).isSupplied();
    IntPredicate runGroup =
        group -> {
          List<Sampler> members = new ArrayList<>();
          int from = group * contenders.size() / groups;
          for (int contender : contenders.subList(from, (group + 1) * contenders.size() / groups)) {
            Runner used = shares.test(contender) ? spare.poll() : null;
            Runner runner = used != null ? used : Runner.of(options, cancelled);
            members.add(new Sampler(experiment, contender, runner, cancelled));
          }
          try {
            work.accept(new WorkerGroup(members));
          } finally {
            for (Sampler member : members) {
              if (shares.test(member.contender())) {
                spare.add(member.runner());
              } else {
                member.runner().close();
              }
            }
          }
          return !cancelled.getAsBoolean();
        };
    try {
      Threads.forEach(groups, atOnce, () -> runGroup);
    } finally {
      spare.forEach(Runner::close);
    }
  }

  /** For work that is not timed, which the members may do all at once. */
  void together(Consumer<Sampler> work) {
    Threads.forEach(
        members.size(),
        cores(),
        () ->
            index -> {
              work.accept(members.get(index));
              return true;
            });
  }

  /** The members, with another one first for each instance. */
  List<Sampler> inTurn(int instance) {
    List<Sampler> order = new ArrayList<>(members);
    Collections.rotate(order, -instance);
    return order;
  }

  private static int cores() {
    return Runtime.getRuntime().availableProcessors();
  }
}
