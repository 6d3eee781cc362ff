package queenslab.compare;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.results.NamedContender;
import queenslab.compare.timing.CellSamples;
import queenslab.compare.timing.WarmUp;
import queenslab.compare.worker.Runner;
import queenslab.compare.worker.Runner.Reply;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;

/** One contender in a heat: its JVM, and those of its cells that wait for samples. */
final class Entry {
  private final Workload work;
  private final ResultsRecorder ledger;
  private final int contender;
  private final int fork;
  private final Runner runner;
  private final Map<Integer, CellSamples> waiting = new TreeMap<>();
  private boolean warm;

  Entry(Workload work, ResultsRecorder ledger, int contender, int fork) {
    this.work = work;
    this.ledger = ledger;
    this.contender = contender;
    this.fork = fork;
    runner = work.newRunner();
  }

  /** Has an engine's worker start and load its library, by a puzzle that needs no search. */
  boolean start() {
    boolean due =
        IntStream.range(0, work.experiment().instances().size())
            .anyMatch(instance -> ledger.isDue(instance, contender, fork));
    if (due
        && !work.procedure().inProcess()
        && work.experiment().contenders().get(contender).kind() == NamedContender.Kind.ENGINE) {
      Task settled = Task.of(Puzzle.of(1).withBlocked(new Square(0, 0)), Goal.FIRST);
      runner.run(work.check(settled, contender, BoardSetSummary.EVERY_BUCKET));
    }
    return !work.isCancelled();
  }

  /** Makes the cell's checked run, and records it at once, whether or not samples are to follow. */
  void check(int instance) {
    if (!ledger.isDue(instance, contender, fork)) {
      return;
    }
    Reply reply = noting(ledger.check(instance, contender, runner));
    if (reply.answer().complete() && reply.answer().defect() == null) {
      CellSamples series =
          new CellSamples(work, instance, contender, reply.answer(), needsWarmUp());
      if (series.wantsSample()) {
        ledger.record(instance, contender, reply.untimed(), runner);
        waiting.put(instance, series);
        if (work.procedure().solvesOnce()) {
          // The later cells are timed by their checked runs, so the JVM must be warm before them.
          warmUp(instance);
          takeTurn(instance);
          finish(instance);
        }
        return;
      }
    }
    ledger.record(instance, contender, reply, runner);
  }

  private boolean needsWarmUp() {
    return !warm && !work.experiment().contenders().get(contender).isExternal();
  }

  /** Warms the JVM, if this cell is the first that it is to sample. */
  void warmUp(int instance) {
    CellSamples next = waiting.get(instance);
    if (next == null) {
      return;
    }
    ledger.announce(instance, contender);
    if (needsWarmUp() && !next.isLong()) {
      warm = true;
      List<CellSamples> others =
          waiting.values().stream().filter(series -> series != next).toList();
      new WarmUp(work, request -> noting(runner.run(request))).run(next, others);
    }
  }

  boolean wantsTurn(int instance) {
    CellSamples series = waiting.get(instance);
    return series != null && series.wantsSample() && !work.isCancelled();
  }

  void takeTurn(int instance) {
    CellSamples series = waiting.get(instance);
    if (series != null && wantsTurn(instance)) {
      series.takeSample(request -> noting(runner.run(request)));
    }
  }

  void finish(int instance) {
    CellSamples series = waiting.remove(instance);
    if (series != null) {
      ledger.record(instance, contender, new Reply(series.answer(), null, null), runner);
    }
  }

  /** A crash or a hang has cost the JVM, and the next one starts cold. */
  private Reply noting(Reply reply) {
    warm &= !reply.answer().spoiltItsJvm();
    return reply;
  }

  void leaveIfDone() {
    if (waiting.isEmpty()) {
      close();
    }
  }

  void close() {
    runner.close();
  }
}
