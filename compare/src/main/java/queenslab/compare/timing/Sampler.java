package queenslab.compare.timing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Reply;
import queenslab.compare.worker.Runner.Request;

/** One contender's JVM, and those of its cells that wait there for their samples. */
public final class Sampler {
  private final Experiment experiment;
  private final int contender;
  private final Runner runner;
  private final BooleanSupplier cancelled;
  private final Map<Integer, CellSamples> waiting = new TreeMap<>();
  private boolean warm;

  public Sampler(Experiment experiment, int contender, Runner runner, BooleanSupplier cancelled) {
    this.experiment = experiment;
    this.contender = contender;
    this.runner = runner;
    this.cancelled = cancelled;
  }

  public int contender() {
    return contender;
  }

  public NamedContender named() {
    return experiment.contenders().get(contender);
  }

  /** Starting a JVM is most of an untimed engine's cost, so that one leaves it for the next. */
  public void passOn(Queue<Runner> spare) {
    if (experiment.procedure().timed() || named().isSupplied()) {
      runner.close();
    } else {
      spare.add(runner);
    }
  }

  public Reply run(Request request) {
    Reply reply = runner.run(request);
    // A crash or a hang has cost the JVM, and the next one starts cold.
    warm &= !reply.answer().spoiltItsJvm();
    return reply;
  }

  /** Has a cell wait for samples, unless it has no answer to time or its checked run is enough. */
  public boolean enlist(int instance, Request request, CellResult checked) {
    if (checked.complete() && checked.defect() == null) {
      CellSamples cell = new CellSamples(request, this::run, checked, needsWarmUp());
      if (cell.wantsSample()) {
        waiting.put(instance, cell);
      }
    }
    return waitsFor(instance);
  }

  public boolean waitsFor(int instance) {
    return waiting.containsKey(instance);
  }

  public void closeIfIdle() {
    if (waiting.isEmpty()) {
      runner.close();
    }
  }

  /** Hands over a cell that waits, after warming the JVM if it is the first to be sampled. */
  public CellSamples warmedUp(int instance) {
    CellSamples next = requireNonNull(waiting.remove(instance));
    if (needsWarmUp() && !next.isLong()) {
      warm = true;
      new WarmUp(experiment, cancelled).run(next, List.copyOf(waiting.values()));
    }
    return next;
  }

  private boolean needsWarmUp() {
    return !warm && !named().isExternal();
  }
}
