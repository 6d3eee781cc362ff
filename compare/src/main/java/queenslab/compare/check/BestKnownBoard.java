package queenslab.compare.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import queenslab.compare.results.Best;
import queenslab.compare.results.Cell;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Results;
import queenslab.core.Board;
import queenslab.core.Objective;
import queenslab.core.Verifier;
import queenslab.core.internal.text.Text;

/**
 * The best verified board that anyone has found on an instance. No proof or bound may rule it out,
 * and so two proofs that differ cannot both stand.
 */
public record BestKnownBoard(Objective objective, Board board, long value, String finder) {
  static Optional<BestKnownBoard> of(Results results, int instance) {
    Objective objective = results.experiment().objective();
    if (objective == null) {
      return Optional.empty();
    }
    List<BestKnownBoard> all = new ArrayList<>();
    BiConsumer<Board, String> enter =
        (board, finder) ->
            all.add(new BestKnownBoard(objective, board, Verifier.value(objective, board), finder));
    results
        .reference(instance)
        .ifPresent(
            reference ->
                reference.boards().forEach(board -> enter.accept(board, "the backtracker")));
    for (Cell cell : results.cellsOf(instance)) {
      Best best = cell.answer().best();
      if (best != null && best.board() != null) {
        enter.accept(best.board(), results.contender(cell.contender()).name());
      }
    }
    return all.stream().reduce((a, b) -> objective.beats(b.value, a.value) ? b : a);
  }

  Optional<String> refutes(CellResult answer) {
    Best best = answer.best();
    if (best == null || best.bound() == null || !objective.beats(value, best.bound())) {
      return Optional.empty();
    }
    return Optional.of(
        "it says that no board can beat %s, but %s found one of value %s: %s"
            .formatted(best.bound(), finder, value, Text.shorten(board.toString(), 200)));
  }
}
