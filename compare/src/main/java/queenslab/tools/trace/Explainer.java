package queenslab.tools.trace;

import static java.util.stream.Collectors.partitioningBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.Square;

/**
 * Works out why propagation removed each square, from the domains before and after it alone, so
 * that it serves every engine and users' models. It applies one {@link Rule} after another until
 * the first domains have become the second.
 */
final class Explainer {
  /** The rules that the engine seems to have, and then the others. */
  private final List<List<Rule>> tiers;

  /**
   * A propagation, told in order.
   *
   * @param end the position that the reasons lead to
   * @param deadEnd why that holds no board, if the node failed and a rule can tell
   */
  record Chain(List<Reason> reasons, Position end, Optional<Reason> deadEnd) {}

  /**
   * Several rules may be true of one square. An engine that has a rule never stops while it could
   * still apply it, so some positions in which the engine came to rest show which to prefer.
   */
  Explainer(List<Position> atRest) {
    Map<Boolean, List<Rule>> own =
        Stream.of(Rule.values())
            .collect(
                partitioningBy(
                    rule ->
                        rule == Rule.ATTACK
                            || rule == Rule.SYMMETRY
                            || atRest.stream()
                                .allMatch(rest -> rule.prune(rest, rest.left()).isEmpty())));
    tiers = List.of(own.getOrDefault(true, List.of()), own.getOrDefault(false, List.of()));
  }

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
    return new Chain(plain.reasons(), plain.end(), Rule.emptyRow(after));
  }

  private Chain follow(Position start, Squares after, boolean failed) {
    List<Reason> reasons = new ArrayList<>();
    Position position = advance(start, start.left(), reasons);
    while (true) {
      Squares wanted = position.left().minus(after);
      Optional<Reason> next = byRule(position, wanted, failed);
      if (next.isEmpty() && !failed) {
        next = unexplained(wanted, after);
      }
      if (next.isEmpty() || next.get().crossed().isEmpty()) {
        return new Chain(reasons, position, next);
      }
      reasons.add(next.get());
      position = advance(position, position.left().minus(next.get().crossed()), reasons);
    }
  }

  /** Moves on to the squares that are left, and announces the queens that this forces. */
  private static Position advance(Position from, Squares left, List<Reason> reasons) {
    Position to = from.leaving(left);
    for (Square queen : to.forced().subList(from.forced().size(), to.forced().size())) {
      String text = "force " + queen + ": row " + (queen.row() + 1) + " has one square left";
      reasons.add(Reason.of(text, List.of(queen)));
    }
    return to;
  }

  /** The next removal or, if the node failed, the dead end, which crosses nothing. */
  private Optional<Reason> byRule(Position position, Squares wanted, boolean failed) {
    if (!failed && wanted.list().isEmpty()) {
      return Optional.empty();
    }
    for (List<Rule> tier : tiers) {
      for (Squares among : failed ? List.of(wanted, position.left()) : List.of(wanted)) {
        for (Rule rule : tier) {
          Optional<Reason> deadEnd = failed ? rule.deadEnd(position, among) : Optional.empty();
          Optional<Reason> found = deadEnd.or(() -> rule.prune(position, among));
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Gives up on as few squares as it can: those that queens attack in the end may yet follow. */
  private static Optional<Reason> unexplained(Squares wanted, Squares after) {
    if (wanted.list().isEmpty()) {
      return Optional.empty();
    }
    Squares safe = wanted;
    for (Square queen : after.singles()) {
      safe = safe.minus(safe.attackedBy(queen));
    }
    Squares crossed = safe.list().isEmpty() ? wanted.inRow(wanted.list().get(0).row()) : safe;
    return Optional.of(Reason.prune(crossed.list(), "no rule explains this", List.of(), null));
  }
}
