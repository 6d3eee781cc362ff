package queenslab.tools.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import queenslab.core.Square;
import queenslab.core.internal.engine.Pruning;

/**
 * Works out why propagation removed each square. It applies the search's {@link Rules}, one after
 * another, until the domains from before the propagation have become those after it.
 */
record Explainer(Rules rules) {
  /**
   * A propagation, told in order.
   *
   * @param end the position that the reasons lead to
   * @param deadEnd why that holds no board, if the node failed and a rule can tell
   */
  record Chain(List<Reason> reasons, Position end, Optional<Reason> deadEnd) {}

  /**
   * An engine that fails drops its work half done, some of it in variables other than the queens.
   * So the chain of a failure ends at its first dead end, and may go beyond {@code after} to reach
   * one. Where no rule can reach one, it keeps to what the engine did.
   */
  Chain explain(Position before, Squares after, boolean failed) {
    Chain chain = follow(before, after, failed);
    if (!failed || chain.deadEnd().isPresent()) {
      return chain;
    }
    Chain plain = follow(before, after, false);
    return new Chain(plain.reasons(), plain.end(), Rules.emptyRow(plain.end()));
  }

  private Chain follow(Position start, Squares after, boolean failed) {
    List<Reason> reasons = new ArrayList<>();
    Position position = force(start, reasons);
    while (failed || !position.left().minus(after).list().isEmpty()) {
      Squares wanted = position.left().minus(after);
      Optional<Reason> next =
          rules
              .next(position, wanted, failed)
              .or(() -> failed ? Optional.empty() : unexplained(wanted, after));
      if (next.isEmpty() || next.get().crossed().isEmpty()) {
        return new Chain(reasons, position, next);
      }
      reasons.add(next.get());
      position = force(position.leaving(position.left().minus(next.get().crossed())), reasons);
    }
    return new Chain(reasons, position, Optional.empty());
  }

  /** Announces the queens that have just been forced, in a search that forces any. */
  private Position force(Position from, List<Reason> reasons) {
    Position to = rules.has(Pruning.FORCED_QUEENS) ? from.forcing() : from;
    for (Square queen : to.forced().subList(from.forced().size(), to.forced().size())) {
      String text = "force " + queen + ": row " + (queen.row() + 1) + " has one square left";
      reasons.add(Reason.of(text, List.of(queen)));
    }
    return to;
  }

  /** Gives up on as few squares as it can: those that queens attack in the end may yet follow. */
  private Optional<Reason> unexplained(Squares wanted, Squares after) {
    Squares safe = wanted;
    for (Square queen : after.singles()) {
      safe = safe.minus(safe.attackedBy(queen, rules.lines(Pruning.ATTACK)));
    }
    Squares crossed = safe.list().isEmpty() ? wanted.inRow(wanted.list().get(0).row()) : safe;
    return Reason.prune(crossed.list(), "no rule explains this", List.of(), null);
  }
}
