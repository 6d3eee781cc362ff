package queenslab.compare.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Best;
import queenslab.core.Board;
import queenslab.core.Improvement;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.core.Verifier;

/** Works out the value of each board that a search for a best one hands over. */
public final class Valuer implements Consumer<Board> {
  private final Task task;
  private final List<Long> values = new ArrayList<>();
  private @Nullable Board last;

  public Valuer(Task task) {
    this.task = task;
  }

  /** An invalid board has no value, and is the surveyor's to report. */
  @Override
  public void accept(Board board) {
    if (task.objective() != null && Verifier.check(task.puzzle(), board).isEmpty()) {
      values.add(Verifier.value(task.objective(), board));
      last = board;
    }
  }

  /** The first value that the contender has wrong. */
  public Optional<String> defect(Outcome outcome) {
    List<Long> claimed = outcome.improvements().stream().map(Improvement::value).toList();
    return IntStream.range(0, Math.min(claimed.size(), values.size()))
        .filter(i -> !claimed.get(i).equals(values.get(i)))
        .mapToObj(
            i ->
                "it gives the value "
                    + claimed.get(i)
                    + " to a board whose value is "
                    + values.get(i))
        .findFirst();
  }

  public @Nullable Best best(Outcome outcome) {
    if (!task.optimizes()) {
      return null;
    }
    List<Improvement> claimed = outcome.improvements();
    return new Best(
        last,
        IntStream.range(0, claimed.size() == values.size() ? values.size() : 0)
            .mapToObj(i -> new Best.Step(claimed.get(i).time().toNanos() / 1e9, values.get(i)))
            .toList(),
        outcome.bound().isPresent() ? outcome.bound().getAsLong() : null,
        outcome.build().plus(outcome.search()).toNanos() / 1e9);
  }
}
