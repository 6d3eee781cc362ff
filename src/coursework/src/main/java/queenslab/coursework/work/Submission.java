package queenslab.coursework.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.PublishedCounts;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.contender.SuppliedContender;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Notes;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.UnsupportedException;

/** Someone's own work as a contender. This class holds the rules that are the same for all work. */
public final class Submission implements SuppliedContender {
  /** A wrong model is enumerated this far, because its count may tell what is wrong with it. */
  private static final long MOST_WRONG_BOARDS = 100_000;

  private static final long MOST_WITH_KNOWN_CAUSE = 1000;

  /** Work that is written for one size has all of its boards checked up to here. */
  public static final int LARGEST_ENUMERATED = 12;

  private static final int BOARDS_OF_A_SAMPLE = 100;

  private final String name;
  private final String expanded;
  private final Work work;
  private final @Nullable Work ownRun;
  private final Reading reading;
  private int ownSize;
  private Notes.@Nullable OwnSize ownSizeCheck;

  /** What a board stands for. */
  public enum Reading {
    /** Itself. A program that is asked for unique boards must print just those. */
    AS_PRINTED,
    /** Itself, or where unique boards are wanted its set of rotations and reflections. */
    AS_MODELLED,
    /** All of its rotations and reflections. */
    UP_TO_SYMMETRY
  }

  /** {@code ownRun} is the same code as a plain program, if it has a solver and a {@code main}. */
  public Submission(
      String name, String expanded, Work work, @Nullable Work ownRun, Reading reading) {
    this.name = name;
    this.expanded = expanded;
    this.work = work;
    this.ownRun = ownRun;
    this.reading = reading;
  }

  @Override
  public Optional<EngineContender> engine() {
    return work.engine(name);
  }

  @Override
  public String name() {
    return name;
  }

  /** The default words for the search mean nothing where another search runs. */
  @Override
  public String expandedName() {
    return work.facts().search().equals(Work.Facts.OWN_SEARCH)
        ? expanded.replace(":first-fail:min", "").replaceFirst(" on ", ":own-search on ")
        : expanded;
  }

  @Override
  public Outcome run(Task task, Limits limits, Consumer<Board> consumer) {
    if (reading == Reading.UP_TO_SYMMETRY && (task.puzzle().hasGivens() || task.optimizes())) {
      throw new UnsupportedException(
          "placed queens, blocked squares and objectives are not symmetric, so they cannot go with "
              + ModelWords.UP_TO_SYMMETRY);
    }
    try {
      return task.goal().wantsAll()
          ? enumerate(task, limits, consumer)
          : work.search(task, limits, consumer);
    } catch (Trouble trouble) {
      ownSize = Math.max(ownSize, trouble.size());
      throw trouble;
    }
  }

  /** Once it has more boards than there are, going on through millions would show nothing more. */
  private Outcome enumerate(Task task, Limits limits, Consumer<Board> consumer) {
    long exist = PublishedCounts.of(task.puzzle().size(), false).orElse(Long.MAX_VALUE - 1);
    long wanted = work.facts().cause() == null ? MOST_WRONG_BOARDS : MOST_WITH_KNOWN_CAUSE;
    long enough = Math.max(wanted, exist + 1);
    Limits capped = limits.withBoards(Math.min(enough, limits.boards()));
    Outcome outcome =
        reading == Reading.UP_TO_SYMMETRY || (task.unique() && reading == Reading.AS_MODELLED)
            ? BoardSets.bySymmetry(work, task, limits, enough, consumer)
            : work.search(WitnessFinder.withBoards(task), capped, consumer);
    return outcome.reason() == StopReason.BOARD_LIMIT && outcome.found() < limits.boards()
        ? Work.ended(outcome, StopReason.GAVE_UP, outcome.found())
        : outcome;
  }

  /** The size that it is written for, once it has refused another, and otherwise 0. */
  public int ownSize() {
    return ownSize;
  }

  @Override
  public Optional<Contender> secondRun(Task task) {
    return ownRun == null || !work.facts().alsoPrints()
        ? Optional.empty()
        : Optional.of(new Submission(name, expanded, ownRun, null, reading));
  }

  @Override
  public Notes notes(Task task, Limits limits) {
    boolean refused = ownSize > 0 && ownSize != task.puzzle().size();
    if (refused && ownSizeCheck == null && !task.optimizes()) {
      ownSizeCheck = checkAt(ownSize, task, limits);
    }
    Work.Facts facts = work.facts();
    List<String> remarks = new ArrayList<>(facts.remarks());
    remarks.addAll(ownRun == null ? List.of() : ownRun.facts().remarks());
    return new Notes(facts.search(), remarks, facts.cause(), ownSizeCheck);
  }

  /** Some boards of a size that has too many to enumerate. */
  public Outcome sample(Task task, Limits limits, Consumer<Board> consumer) {
    Task boards = WitnessFinder.withBoards(Task.of(task.puzzle(), task.goal()));
    return work.sample(boards, limits.withBoards(BOARDS_OF_A_SAMPLE), consumer);
  }

  /** Judges the work at the one size that it is written for, whatever sizes were asked for. */
  private Notes.OwnSize checkAt(int n, Task asked, Limits limits) {
    Task task =
        new Task(Puzzle.of(n), asked.goal().wantsAll() ? Goal.BOARDS : Goal.FIRST, asked.unique());
    SoloRun run = new SoloRun(this, task, limits, board -> {});
    Outcome outcome = n <= LARGEST_ENUMERATED ? run.run() : sample(task, limits, run);
    Optional<SoloRun.Wrong> wrong = run.judge(outcome);
    Finding fault = wrong.map(SoloRun.Wrong::finding).orElse(null);
    Witness witness = wrong.map(SoloRun.Wrong::witness).orElse(null);
    return new Notes.OwnSize(n, outcome.found(), outcome.isComplete(), fault, witness);
  }
}
