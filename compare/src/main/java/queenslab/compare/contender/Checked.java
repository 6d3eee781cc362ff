package queenslab.compare.contender;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/** A user's work that runs by itself. With no other contender beside it, it is checked here. */
public final class Checked implements Contender {
  private final Submission work;
  private @Nullable String fault;
  private long boards;

  Checked(Submission work) {
    this.work = work;
  }

  @Override
  public String name() {
    return work.name();
  }

  @Override
  public String expandedName() {
    return work.expandedName();
  }

  /** What shows the answer to be wrong, if anything does. */
  public Optional<String> fault() {
    return Optional.ofNullable(fault).map(found -> name() + " is wrong: " + found);
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    boolean wanted = task.goal().deliversBoards();
    Outcome outcome =
        NamedContenders.naming(
            name(),
            () ->
                work.run(
                    wanted || !work.streamsBoards()
                        ? task
                        : new Task(task.puzzle(), Goal.BOARDS, task.unique()),
                    limits,
                    board -> {
                      check(task, board);
                      if (wanted) {
                        consumer.accept(board);
                      }
                    }));
    if (wanted && boards < outcome.found()) {
      throw new UnsupportedException(name() + " only counts, so it cannot show all its boards");
    }
    OptionalLong published = PublishedCounts.of(task.puzzle().size(), task.unique());
    if (fault == null
        && published.isPresent()
        && !task.puzzle().hasGivens()
        && outcome.isComplete()
        && outcome.found() != published.getAsLong()
        && (task.goal().wantsAll() || outcome.found() == 0)) {
      fault = "the published count is " + Text.number(published.getAsLong());
    }
    return outcome;
  }

  private void check(Task task, Board board) {
    boards++;
    if (fault == null) {
      fault =
          Verifier.check(task.puzzle(), board)
              .map(violation -> "in the board " + board + ", " + violation.message())
              .orElse(null);
    }
  }
}
