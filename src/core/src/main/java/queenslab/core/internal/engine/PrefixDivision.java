package queenslab.core.internal.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;
import queenslab.core.internal.board.Symmetry;

/**
 * Cuts any count by placing the first few queens in every possible way. It suits any exact engine.
 */
final class PrefixDivision implements Division {
  private static final int ENOUGH_UNITS = 200;

  private final Contender contender;
  private final Task task;
  private final List<List<Square>> prefixes;

  PrefixDivision(Contender contender, Task task) {
    this.contender = contender;
    this.task = task;
    int[] rows = OpenSquares.of(task.puzzle()).freeRows();
    List<List<Square>> level = List.of(List.of());
    for (int i = 0; i < rows.length && level.size() < ENOUGH_UNITS; i++) {
      level = extend(level, rows[i]);
    }
    this.prefixes = level;
  }

  private List<List<Square>> extend(List<List<Square>> level, int row) {
    List<List<Square>> longer = new ArrayList<>();
    for (List<Square> prefix : level) {
      for (int column : OpenSquares.of(puzzleWith(prefix)).columns(row)) {
        longer.add(Stream.concat(prefix.stream(), Stream.of(new Square(row, column))).toList());
      }
    }
    return longer;
  }

  private Puzzle puzzleWith(List<Square> prefix) {
    return task.puzzle().withQueens(prefix.toArray(Square[]::new));
  }

  @Override
  public String scheme() {
    return "prefixes-1";
  }

  @Override
  public int units() {
    return prefixes.size();
  }

  @Override
  public long divisor() {
    return 1;
  }

  @Override
  public UnitCounter newCounter(BooleanSupplier stop) {
    Limits limits = Limits.NONE.withCancellation(stop);
    return unit -> {
      Puzzle part = puzzleWith(prefixes.get(unit));
      if (!task.unique()) {
        return contender.run(Task.of(part, Goal.COUNT), limits, board -> {}).count();
      }
      // A board's images lie in other units, so uniqueness is judged against the whole puzzle.
      AtomicLong unique = new AtomicLong();
      Consumer<Board> tally =
          board ->
              unique.addAndGet(Symmetry.representative(board, task.puzzle()).equals(board) ? 1 : 0);
      Outcome outcome = contender.run(Task.of(part, Goal.BOARDS), limits, tally);
      return outcome.isComplete() ? OptionalLong.of(unique.get()) : OptionalLong.empty();
    };
  }
}
