package queenslab.tools.trace;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.contender.Unanswered;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.core.internal.text.Text;

/**
 * A recorded search.
 *
 * @param cut whether the tree passed the limit, so that only its start is here
 * @param finding what is wrong with its answer, if anything
 */
public record Trace(
    String contender,
    Puzzle puzzle,
    List<Node> nodes,
    List<Step> steps,
    boolean cut,
    boolean complete,
    Optional<SoloRun.Wrong> finding) {
  public static final int LARGEST_SIZE = 30;
  public static final int MOST_NODES = 10_000;

  /**
   * A node of the tree.
   *
   * @param parent -1 for the root
   * @param queens the column of each queen that a branch has placed, or -1
   * @param forced the queens that propagation has forced, here or further up
   * @param domains the columns left in each row after propagation, as bitmasks; empty for a
   *     backtracker
   */
  public record Node(
      int parent,
      int depth,
      String label,
      List<Integer> queens,
      List<Square> forced,
      List<Long> domains) {}

  public static Trace of(Contender named, Task task, Limits limits) {
    if (named instanceof EngineContender engine) {
      return of(engine, engine, task, limits);
    }
    Optional<EngineContender> engine = ((SuppliedContender) named).engine();
    if (engine.isEmpty()) {
      throw new BadInputException(named.name() + " cannot be traced. Of models, Choco's can.");
    }
    return Unanswered.naming(named.name(), () -> of(named, engine.get(), task, limits));
  }

  private static Trace of(Contender judged, EngineContender contender, Task task, Limits limits) {
    SearchPlan plan = contender.plan(task);
    if (!plan.tree().traceable()) {
      throw new BadInputException(
          contender.name()
              + " cannot be traced. The backtrackers, textbook, propagate and choco can, without"
              + " words that restart, learn, bisect, or search anything but one tree of the"
              + " queens.");
    }
    if (task.puzzle().size() > LARGEST_SIZE) {
      throw new BadInputException("trace takes n up to " + LARGEST_SIZE);
    }
    Recorder recorder = new Recorder(task.puzzle());
    SoloRun run = new SoloRun(judged, task, limits, board -> {});
    Limits untilFull = limits.withCancellation(() -> recorder.isFull() || limits.isCancelled());
    Outcome outcome = contender.run(task, untilFull, run, recorder);
    Rules rules =
        recorder.rules(
            judged instanceof EngineContender, EngineContender.symmetriesToBreak(plan, task));
    List<Step> steps = recorder.explainedSteps(new Explainer(rules));
    boolean cut = recorder.isFull();
    boolean complete = outcome.isComplete() && !cut;
    return new Trace(
        contender.name(),
        task.puzzle(),
        recorder.nodes(),
        steps,
        cut,
        complete,
        run.judge(outcome));
  }

  public long count(Step.Kind kind) {
    return steps.stream().filter(step -> step.kind() == kind).count();
  }

  /** Counted from the recorded events, and not taken from the engine's counters. */
  public String totals() {
    StringJoiner totals = new StringJoiner(", ");
    totals.add(Text.count(nodes.size(), "node"));
    totals.add(Text.count(count(Step.Kind.FAIL), "failure"));
    totals.add(Text.count(count(Step.Kind.BOARD), "board"));
    if (count(Step.Kind.INVALID) > 0) {
      totals.add(Text.count(count(Step.Kind.INVALID), "invalid board"));
    }
    String limit = "The tree is cut at the limit of " + Text.count(MOST_NODES, "node") + ".";
    return totals + (complete ? "" : " so far. " + (cut ? limit : "The search was stopped."));
  }
}
