package queenslab.compare.contender;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.SubmissionNotes;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.UnsupportedException;

/** A user's file, ready to run. This class holds the rules that are the same for every kind. */
public abstract class Submission implements Contender {
  /** A wrong model is enumerated this far, because its count may tell what is wrong with it. */
  private static final long MOST_WRONG_BOARDS = 100_000;

  private static final long MOST_WITH_KNOWN_CAUSE = 1000;

  private static final int LARGEST_ENUMERATED = 12;
  private static final int BOARDS_OF_SHORT_SEARCH = 100;

  /** How long a short search goes on after its first board. */
  private static final Duration SHORT = Duration.ofSeconds(1);

  private final String name;
  private boolean upToSymmetry;
  private volatile OptionalInt ownSize = OptionalInt.empty();

  private SubmissionNotes.@Nullable OwnSize ownSizeCheck;

  /** A wrong answer, and its boards. */
  public record Fault(CellResult answer, BoardSetSummary boards) {}

  protected Submission(String name) {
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

  /** Whether a board that it gives again is passed over, and not held against it. */
  protected boolean mayRepeat() {
    return false;
  }

  /**
   * Where its answer came from a search of ours: what is wrong when it is left to run by itself.
   */
  protected Optional<Fault> faultOfOwnRun(Task task, Limits limits) {
    return Optional.empty();
  }

  /** Whether some of its code may still be at work in this JVM. */
  public boolean hasLeftAThread() {
    return false;
  }

  /** From now on each of its boards stands for all of that board's rotations and reflections. */
  public Submission judgedUpToSymmetry(boolean wanted) {
    upToSymmetry = wanted;
    return this;
  }

  /**
   * The second judgement, for work whose first answer has no fault. It cannot be given any givens.
   */
  public Optional<Fault> checkOwnRun(Task task, CellResult first, Limits limits) {
    if (task.puzzle().hasGivens()
        || task.optimizes()
        || !first.complete()
        || AnswerChecker.fault(first, ExpectedAnswer.of(task, Optional.empty())).isPresent()) {
      return Optional.empty();
    }
    Optional<Fault> fault = faultOfOwnRun(task, limits);
    // Its boards are not unique ones, so they can give no witness for a task that is about those.
    if (task.unique() && fault.isPresent()) {
      throw ProgramFailure.wrong(String.valueOf(fault.get().answer.defect()));
    }
    return fault;
  }

  /** The size that it has built when it was asked for another. */
  protected OptionalInt ownSize() {
    return ownSize;
  }

  /** What is known of it so far. Work that refuses the task's size is checked at its own, once. */
  public SubmissionNotes review(Task task, Limits limits) {
    if (ownSize.isPresent() && ownSizeCheck == null && !task.optimizes()) {
      ownSizeCheck = checkAt(ownSize.getAsInt(), task, limits);
    }
    return new SubmissionNotes(searchUsed(), remarks(), cause().orElse(null), ownSizeCheck);
  }

  /** Judges the work at the one size that it is written for, whatever sizes were asked for. */
  private SubmissionNotes.OwnSize checkAt(int n, Task asked, Limits limits) {
    Task task =
        new Task(Puzzle.of(n), asked.goal().wantsAll() ? Goal.BOARDS : Goal.FIRST, asked.unique());
    SoloRun run = new SoloRun(this, task, limits, board -> {});
    AtomicLong firstBoardAt = new AtomicLong();
    Limits brief =
        limits
            .withBoards(BOARDS_OF_SHORT_SEARCH)
            .withCancellation(
                () ->
                    limits.isCancelled()
                        || (firstBoardAt.get() != 0
                            && System.nanoTime() - firstBoardAt.get() > SHORT.toNanos()));
    try {
      Outcome outcome =
          n <= LARGEST_ENUMERATED
              ? run(task, limits, run)
              : shortSearch(
                  task,
                  brief,
                  run.andThen(board -> firstBoardAt.compareAndSet(0, System.nanoTime())));
      Optional<SoloRun.Finding> finding = run.judge(outcome);
      return new SubmissionNotes.OwnSize(
          n,
          outcome.found(),
          outcome.isComplete(),
          finding.map(SoloRun.Finding::fault).orElse(null),
          finding.map(SoloRun.Finding::witness).orElse(null));
    } catch (ProgramFailure e) {
      if (!e.isWrongAnswer()) {
        throw e;
      }
      return new SubmissionNotes.OwnSize(n, 0, false, e.getMessage(), null);
    }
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

  /** It hands over its boards even when it is only asked to count, so that they can be checked. */
  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    if (upToSymmetry && (task.puzzle().hasGivens() || task.optimizes())) {
      throw new UnsupportedException(
          "placed queens, blocked squares and objectives are not symmetric, so they cannot go with "
              + ModelWords.UP_TO_SYMMETRY);
    }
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
    if (!task.goal().wantsAll() || !(streamsBoards() || upToSymmetry)) {
      return search(task, limits, consumer);
    }
    if (exist >= limits.boards() - 1) {
      return searchAll(task, limits, consumer);
    }
    // Once it has more boards than there are, going on through millions would show nothing more.
    Outcome outcome =
        searchAll(task, limits.withBoards(Math.min(enough, limits.boards())), consumer);
    return outcome.reason() == StopReason.BOARD_LIMIT && enough < limits.boards()
        ? cutShort(outcome, outcome.found())
        : outcome;
  }

  private Outcome searchAll(Task task, Limits limits, Consumer<Board> consumer) {
    return upToSymmetry || mayRepeat()
        ? new DistinctBoards(task, upToSymmetry).search(limits, consumer, this::search)
        : search(WitnessFinder.withBoards(task), limits, consumer);
  }

  protected final boolean isUpToSymmetry() {
    return upToSymmetry;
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
    if (!AnswerChecker.isSolution(task.puzzle(), board)) {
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
            .filter(board -> DistinctBoards.isWanted(task, board))
            .limit(all ? limits.boards() : 1)
            .toList();
    wanted.forEach(consumer);
    return wanted.size();
  }

  /** Why work that started then, and cannot watch the limits itself, must be stopped by now. */
  public static Optional<StopReason> overdue(Limits limits, long startNanos) {
    return limits.isCancelled()
        ? Optional.of(StopReason.CANCELLED)
        : limits
            .time()
            .filter(time -> System.nanoTime() - startNanos > time.toNanos())
            .map(time -> StopReason.TIME_LIMIT);
  }

  public static ProgramFailure badRow(int row, String queens) {
    return ProgramFailure.wrong("it gives an invalid board: row " + (row + 1) + " has " + queens);
  }
}
