package queenslab.compare;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import queenslab.compare.contender.Coursework;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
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

  /** Our engines may need much memory, or threads of their own. A class takes every core. */
  private static final int MOST_UNTIMED_AT_ONCE = 2;

  /** Starting a JVM is most of an untimed contender's cost, so each kind passes its JVMs on. */
  private enum Kind {
    ENGINE,
    HANDED_IN_PROGRAM,
    HANDED_IN_MODEL
  }

  /** Deals the contenders out to groups, has each group do the work, and ends their JVMs. */
  static void forEach(
      Experiment experiment,
      List<Integer> contenders,
      BooleanSupplier cancelled,
      Consumer<WorkerGroup> work) {
    RunOptions options = experiment.procedure();
    int size = options.timed() ? MOST_MEMBERS : 1;
    int groups = (contenders.size() + size - 1) / size;
    boolean aClass = experiment.contenders().stream().anyMatch(one -> one.handIn() != null);
    int atOnce =
        options.timed() || options.inProcess()
            ? 1
            : aClass ? cores() : Math.min(MOST_UNTIMED_AT_ONCE, cores());
    Map<Kind, Queue<Runner>> spare = new ConcurrentHashMap<>();
    IntFunction<Optional<Queue<Runner>>> shared =
        contender ->
            kindOf(experiment.contenders().get(contender))
                .filter(kind -> !options.timed())
                .map(kind -> spare.computeIfAbsent(kind, first -> new ConcurrentLinkedQueue<>()));
    IntPredicate runGroup =
        group -> {
          List<Sampler> members = new ArrayList<>();
          for (int contender :
              contenders.subList(
                  group * contenders.size() / groups, (group + 1) * contenders.size() / groups)) {
            Runner runner =
                shared
                    .apply(contender)
                    .map(Queue::poll)
                    .orElseGet(() -> Runner.of(options, cancelled));
            members.add(new Sampler(experiment, contender, runner, cancelled));
          }
          try {
            work.accept(new WorkerGroup(members));
          } finally {
            for (Sampler member : members) {
              shared
                  .apply(member.contender())
                  .ifPresentOrElse(queue -> queue.add(member.runner()), member.runner()::close);
            }
          }
          return !cancelled.getAsBoolean();
        };
    try {
      Threads.forEach(groups, atOnce, () -> runGroup);
    } finally {
      spare.values().forEach(queue -> queue.forEach(Runner::close));
    }
  }

  /** Nothing for a submission that needs a JVM to itself. */
  private static Optional<Kind> kindOf(NamedContender contender) {
    if (!contender.isSubmission()) {
      return Optional.of(Kind.ENGINE);
    }
    if (contender.handIn() == null || !Coursework.installed().leavesNoTrace(contender)) {
      return Optional.empty();
    }
    return Optional.of(
        contender.staysOutOfWorker() ? Kind.HANDED_IN_PROGRAM : Kind.HANDED_IN_MODEL);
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
