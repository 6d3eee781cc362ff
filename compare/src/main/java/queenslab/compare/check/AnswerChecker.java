package queenslab.compare.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Objective;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.Violation;
import queenslab.core.internal.text.Text;

/**
 * The one judge. Every command that says right or WRONG, or shows a board as a solution, asks here.
 *
 * <ol>
 *   <li>{@link #violation} checks one board. A {@link BoardCollector} does so for a whole run.
 *   <li>{@link #reference} has the {@link ReferenceBacktracker} solve the same task.
 *   <li>{@link #fault} holds an answer against the best evidence, which is an {@link
 *       ExpectedAnswer}.
 *   <li>{@link #witness} finds a board that shows the fault.
 * </ol>
 */
public final class AnswerChecker {
  /** Up to this size the reference always finishes, which takes it a few seconds at most. */
  private static final int LARGEST_ENUMERATED = 14;

  /** Above this, the published count alone checks a count: the reference would only add time. */
  private static final int LARGEST_RECOUNTED = 12;

  /** The reference recurses once for each row, and lists each row's squares. */
  private static final int LARGEST_TRIED = 1000;

  /** A limit on the squares that it tries gives up at the same point on any machine. */
  private static final long TRIES_OF_A_BRIEF_SEARCH = 30_000_000;

  private final Task task;
  private final long mostTries;
  private final Function<WrongAnswer, List<String>> diagnosis;
  private final BooleanSupplier cancelled;
  private boolean searched;
  private Optional<BoardSetSummary> rightBoards = Optional.empty();

  /**
   * @param brief keeps the reference to a moment at any size, for a command that only shows an
   *     answer of ours
   * @param diagnosis lists the causes that fit a wrong answer
   */
  public AnswerChecker(
      Task task,
      boolean brief,
      Function<WrongAnswer, List<String>> diagnosis,
      BooleanSupplier cancelled) {
    this.task = task;
    this.diagnosis = diagnosis;
    this.cancelled = cancelled;
    mostTries =
        brief || task.puzzle().size() > LARGEST_ENUMERATED
            ? TRIES_OF_A_BRIEF_SEARCH
            : Long.MAX_VALUE;
  }

  /** The first rule that a board breaks, or nothing if it is a solution. */
  public static Optional<Violation> violation(Puzzle puzzle, Board board) {
    return Verifier.check(puzzle, board);
  }

  public static boolean isSolution(Puzzle puzzle, Board board) {
    return violation(puzzle, board).isEmpty();
  }

  /**
   * The solution that stands for this one among unique boards: the least of its rotations and
   * reflections that solves the puzzle too. The engines have their own code for this.
   */
  public static Board leastImage(Puzzle puzzle, Board solution) {
    return images(solution).stream()
        .sorted()
        .filter(image -> !puzzle.hasGivens() || isSolution(puzzle, image))
        .findFirst()
        .orElse(solution);
  }

  /** A solution's eight rotations and reflections, some of which may be equal. */
  public static List<Board> images(Board solution) {
    int n = solution.size();
    List<Board> images = new ArrayList<>(List.of(solution));
    // Mirroring and transposing in turn goes through all of them.
    for (int step = 1; step < 8; step++) {
      Board last = images.get(step - 1);
      int[] columns = new int[n];
      for (int row = 0; row < n; row++) {
        if (step % 2 == 1) {
          columns[row] = n - 1 - last.column(row);
        } else {
          columns[last.column(row)] = row;
        }
      }
      images.add(Board.of(columns));
    }
    return images;
  }

  /**
   * The reference's own answer, if this one needs a second opinion and the reference can give it.
   */
  public Optional<Reference> reference(CellResult answer) {
    Puzzle puzzle = task.puzzle();
    // One board that passed the verifier needs no second opinion, unless it is said to be best.
    boolean wanted =
        task.goal().wantsAll()
            ? puzzle.hasGivens() || answer.digest() != null || puzzle.size() <= LARGEST_RECOUNTED
            : answer.verified() == 0 || task.optimizes();
    if (!wanted || !answer.complete()) {
      return Optional.empty();
    }
    boolean drawn = task.optimizes() || puzzle.size() <= Reference.LARGEST_KEPT;
    return rightBoards(BoardSetSummary.EVERY_BUCKET)
        .map(
            boards ->
                new Reference(
                    0,
                    boards.count(),
                    task.goal().wantsAll() ? boards.digest() : null,
                    drawn ? boards.kept() : List.of()));
  }

  /** What is wrong with an answer, if anything. */
  public static Optional<String> fault(CellResult answer, ExpectedAnswer expected) {
    if (answer.defect() != null) {
      return Optional.of(answer.defect());
    }
    if (answer.status().crashed()) {
      return Optional.of(answer.note());
    }
    String finds =
        "it finds " + (answer.complete() ? "" : "at least ") + Text.count(answer.found(), "board");
    if (answer.complete() && answer.found() < expected.atLeast()) {
      return Optional.of(finds + ", but there are more");
    }
    long count = expected.count().orElse(answer.found());
    if (answer.found() > count || (answer.complete() && answer.found() < count)) {
      String source = expected.countSource();
      return Optional.of(
          expected.goal().wantsAll()
              ? finds + ", but " + source + " says " + Text.number(count)
              : answer.found() == 0
                  ? "it says that there is no board, but " + source + " shows that there is"
                  : "it claims a board, but by " + source + " there is none");
    }
    if (answer.digest() != null
        && !expected.digest().orElse(answer.digest()).equals(answer.digest())) {
      return Optional.of(
          "it finds the right number of boards, but not the same boards as "
              + expected.digestSource());
    }
    return expected.best().flatMap(best -> best.refutes(answer));
  }

  /** Whether the answer has a fault that a board could show. */
  public static boolean needsWitness(CellResult answer, ExpectedAnswer expected) {
    // The board that beats a false proof is named with the fault.
    boolean refuted = answer.best() != null && answer.found() > 0 && answer.defect() == null;
    return !answer.status().crashed() && !refuted && fault(answer, expected).isPresent();
  }

  /**
   * A board that is invalid, repeated, missing or extra, with the causes that fit.
   *
   * @param peer has the right boards where the reference cannot find them
   */
  public Witness witness(
      CellResult answer,
      ExpectedAnswer expected,
      WitnessFinder.Source suspect,
      WitnessFinder.Source peer) {
    return new WitnessFinder(task, diagnosis)
        .find(
            answer,
            expected.count().orElse(0),
            suspect,
            bucket -> rightBoards(bucket).or(() -> peer.boards(bucket)));
  }

  private synchronized Optional<BoardSetSummary> rightBoards(int bucket) {
    if (bucket != BoardSetSummary.EVERY_BUCKET) {
      return search(bucket);
    }
    if (!searched) {
      searched = true;
      rightBoards = search(bucket);
    }
    return rightBoards;
  }

  /** The task's boards as the reference finds them: all, the first, or the best. */
  private Optional<BoardSetSummary> search(int bucket) {
    Puzzle puzzle = task.puzzle();
    Objective objective = task.objective();
    boolean exhaustive = task.goal().wantsAll() || objective != null;
    if (puzzle.size() > (exhaustive && !puzzle.hasGivens() ? LARGEST_ENUMERATED : LARGEST_TRIED)) {
      return Optional.empty();
    }
    BoardCollector boards = new BoardCollector(task, bucket);
    List<Board> best = new ArrayList<>();
    Predicate<Board> collect =
        board -> {
          if (objective != null) {
            best.removeIf(
                last ->
                    objective.beats(
                        Verifier.value(objective, board), Verifier.value(objective, last)));
            if (best.isEmpty()) {
              best.add(board);
            }
          } else if (!exhaustive || !task.unique() || leastImage(puzzle, board).equals(board)) {
            boards.add(board);
          }
          return exhaustive;
        };
    boolean finished = ReferenceBacktracker.search(puzzle, mostTries, cancelled, collect);
    best.forEach(boards::add);
    return finished ? Optional.of(boards.summary()) : Optional.empty();
  }
}
