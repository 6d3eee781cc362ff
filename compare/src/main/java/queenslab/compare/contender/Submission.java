package queenslab.compare.contender;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.results.SubmissionNotes;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.UnsupportedException;

/** A user's file, ready to run. This class holds the rules that are the same for every kind. */
public abstract class Submission implements Contender {
  /** A wrong model is enumerated this far, because its count may tell what is wrong with it. */
  private static final long MOST_WRONG_BOARDS = 100_000;

  private static final long MOST_WITH_KNOWN_CAUSE = 1000;

  private final String name;
  private volatile OptionalInt ownSize = OptionalInt.empty();

  private SubmissionNotes.@Nullable OwnSize ownSizeCheck;

  public Submission(String name) {
    this.name = name;
  }

  protected abstract Outcome search(Task task, Limits limits, Consumer<Board> consumer);

  /** Which search runs, where there is a choice. */
  protected String searchUsed() {
    return "";
  }

  /** How the work was read, where that is not plain from its source. */
  protected List<String> remarks() {
    return List.of();
  }

  /** A mistake that is there to see in the code. */
  protected Optional<String> cause() {
    return Optional.empty();
  }

  protected boolean hasObjective() {
    return false;
  }

  /** Whether it hands over boards as it finds them, and so can be stopped after some. */
  protected boolean streamsBoards() {
    return true;
  }

  /** The size that it has built when it was asked for another. */
  protected OptionalInt ownSize() {
    return ownSize;
  }

  /** What is known of it so far. Work that refuses the task's size is checked at its own, once. */
  public SubmissionNotes review(Task task, Limits limits) {
    if (ownSize.isPresent() && ownSizeCheck == null && !task.optimizes()) {
      ownSizeCheck = OwnSizeCheck.of(this, ownSize.getAsInt(), task, limits);
    }
    return new SubmissionNotes(searchUsed(), remarks(), cause().orElse(null), ownSizeCheck);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String expandedName() {
    return name;
  }

  /** The name of what really runs, given the name that it was entered under. */
  public String resolvedName(String expanded) {
    return expanded;
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    if (hasObjective()) {
      if (task.optimizes()) {
        throw objective("which would take the place of the one that was asked for");
      }
      if (task.goal().wantsAll()) {
        throw objective("so the solver skips every board that is no better than the last");
      }
      return search(task, limits, board -> consumer.accept(requireValid(task, board)));
    }
    long exist = PublishedCounts.of(task.puzzle().size(), false).orElse(Long.MAX_VALUE - 1);
    long enough =
        Math.max(cause().isPresent() ? MOST_WITH_KNOWN_CAUSE : MOST_WRONG_BOARDS, exist + 1);
    if (!task.goal().wantsAll() || !streamsBoards() || exist >= limits.boards() - 1) {
      return search(task, limits, consumer);
    }
    // Once it has more boards than there are, going on through millions would show nothing more.
    Outcome outcome =
        search(
            new Task(task.puzzle(), Goal.BOARDS, task.unique()),
            limits.withBoards(Math.min(enough, limits.boards())),
            task.goal().deliversBoards() ? consumer : board -> {});
    return outcome.reason() == StopReason.BOARD_LIMIT && enough < limits.boards()
        ? cutShort(outcome, outcome.found())
        : outcome;
  }

  /** Some boards of a size that has too many to enumerate. */
  protected Outcome shortSearch(Task task, Limits limits, Consumer<Board> consumer) {
    return run(task, limits, consumer);
  }

  protected static Outcome cutShort(Outcome outcome, long found) {
    return new Outcome(
        StopReason.GAVE_UP, found, outcome.counters(), outcome.build(), outcome.search());
  }

  /** An objective may be what completes the board, so an invalid one proves nothing. */
  private static Board requireValid(Task task, Board board) {
    if (Verifier.check(task.puzzle(), board).isPresent()) {
      throw objective("and the solution that came back is not a board");
    }
    return board;
  }

  protected static BadInputException objective(String consequence) {
    return new BadInputException(
        "it has an objective, "
            + consequence
            + ". Take the objective out, or check just one board with --goal first.");
  }

  protected final UnsupportedException writtenFor(int n) {
    ownSize = OptionalInt.of(n);
    return new UnsupportedException("it is written for n = " + n);
  }

  protected static void requirePlainTask(Task task, String kind) {
    if (task.puzzle().hasGivens() || task.optimizes()) {
      throw new UnsupportedException(
          kind
              + " is given only n, so it cannot take placed queens, blocked squares or an"
              + " objective");
    }
  }

  /** Hands over what the task wants of a finished list of boards, and says how many that is. */
  protected static long deliver(
      List<Board> boards, Task task, Limits limits, Consumer<Board> consumer) {
    boolean all = task.goal().wantsAll();
    List<Board> wanted =
        boards.stream()
            .filter(
                board ->
                    !(all && task.unique())
                        || Verifier.check(task.puzzle(), board).isPresent()
                        || Symmetry.representative(board, task.puzzle()).equals(board))
            .limit(all ? limits.boards() : 1)
            .toList();
    if (task.goal().deliversBoards()) {
      wanted.forEach(consumer);
    }
    return wanted.size();
  }

  public static ProgramFailure badRow(int row, String queens) {
    return ProgramFailure.wrong("it gives an invalid board: row " + (row + 1) + " has " + queens);
  }
}
