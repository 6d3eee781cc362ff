package queenslab.compare.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Finding.Kind;
import queenslab.compare.results.Reference;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.Violation;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.WrittenBoard;

/**
 * The one judge. Every command that says right or WRONG, or shows a board as a solution, asks here.
 *
 * <ol>
 *   <li>{@link #violation} checks one board. A {@link BoardCollector} does so for a whole run.
 *   <li>{@link #reference} has the {@link ReferenceBacktracker} solve the same task.
 *   <li>{@link #judge} holds an answer against the {@link ExpectedAnswer}, and makes a {@link
 *       Finding}.
 *   <li>{@link #witness} finds a board that shows the fault.
 * </ol>
 */
public final class AnswerChecker {
  /** The counter of a run whose boards each stand for their images too: how many it gave itself. */
  public static final String KEPT = "kept";

  /** Up to this size the reference always finishes, which takes it a few seconds at most. */
  private static final int LARGEST_ENUMERATED = 14;

  /** Above this, the published count alone checks a count: the reference would only add time. */
  private static final int LARGEST_RECOUNTED = 12;

  /** The reference recurses once for each row, and lists each row's squares. */
  static final int LARGEST_TRIED = 1000;

  /** A limit on the squares that it tries gives up at the same point on any machine. */
  private static final long TRIES_OF_A_BRIEF_SEARCH = 30_000_000;

  private final Task task;
  private final long mostTries;

  private final BooleanSupplier cancelled;
  private boolean searched;
  private Optional<BoardSetSummary> rightBoards = Optional.empty();

  /**
   * @param brief keeps the reference to a moment at any size, for a command that only shows an
   *     answer of ours
   */
  public AnswerChecker(Task task, boolean brief, BooleanSupplier cancelled) {
    this.task = task;

    this.cancelled = cancelled;
    mostTries =
        brief || task.puzzle().size() > LARGEST_ENUMERATED
            ? TRIES_OF_A_BRIEF_SEARCH
            : Long.MAX_VALUE;
  }

  public Task task() {
    return task;
  }

  /** The first rule that a board breaks, or nothing if it is a solution. */
  public static Optional<Violation> violation(Puzzle puzzle, Board board) {
    for (int row = 0; row < board.size(); row++) {
      if (board.column(row) <= WrittenBoard.NO_QUEEN) {
        String queens = board.column(row) == WrittenBoard.NO_QUEEN ? "no queen" : "several queens";
        return Optional.of(
            new Violation(Violation.Rule.SIZE, List.of(), "row " + (row + 1) + " has " + queens));
      }
    }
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

  /**
   * What is wrong with an answer, if anything. The answer is the evidence: what its boards were,
   * the total that it states, and how it ended.
   */
  public static Optional<Finding> judge(CellResult answer, ExpectedAnswer expected) {
    return Optional.ofNullable(answer.defect())
        .or(() -> wrongTotal(answer, expected))
        .or(() -> wrongCount(answer, expected))
        .or(() -> wrongSet(answer, expected))
        .or(() -> expected.best().flatMap(best -> best.refutes(answer)));
  }

  /** Fewer boards than the right total are examples, and so is one board beside any total. */
  private static Optional<Finding> wrongTotal(CellResult answer, ExpectedAnswer expected) {
    long boards = answer.verified();
    long total = answer.found();
    boolean examples = total > boards && (boards <= 1 || total == expected.count().orElse(total));
    return answer.complete()
            && expected.goal().wantsAll()
            && total != boards
            && boards > 0
            && !examples
        ? Optional.of(finding(Kind.WRONG_TOTAL, Text.count(boards, "board"), Text.number(total)))
        : Optional.empty();
  }

  private static Optional<Finding> wrongCount(CellResult answer, ExpectedAnswer expected) {
    long found = answer.found();
    String boards = (answer.complete() ? "" : "at least ") + Text.count(found, "board");
    if (answer.complete() && found < expected.atLeast()) {
      return Optional.of(finding(Kind.TOO_FEW, boards));
    }
    long count = expected.count().orElse(found);
    if (found == count || (found < count && !answer.complete())) {
      return Optional.empty();
    }
    String source = expected.countSource();
    Long kept = answer.counters().get(KEPT);
    if (!expected.goal().wantsAll()) {
      return Optional.of(finding(found == 0 ? Kind.DENIES_A_BOARD : Kind.CLAIMS_A_BOARD, source));
    }
    return Optional.of(
        kept == null || kept == 0
            ? finding(Kind.WRONG_COUNT, boards, source, Text.number(count))
            : finding(
                Kind.WRONG_COVER, Text.count(kept, "board"), boards, source, Text.number(count)));
  }

  private static Optional<Finding> wrongSet(CellResult answer, ExpectedAnswer expected) {
    return expected
        .digest()
        .filter(right -> answer.digest() != null && !right.equals(answer.digest()))
        .map(right -> finding(Kind.WRONG_SET, expected.digestSource()));
  }

  /** A contender's second answer with its finding, if it is at odds with a first that is right. */
  public static Optional<CellResult> secondRun(Task task, CellResult first, CellResult second) {
    Reference right = new Reference(0, first.found(), first.digest(), List.of());
    return judge(second, ExpectedAnswer.of(task, Optional.of(right)))
        .map(wrong -> second.withDefect(finding(Kind.SECOND_RUN, wrong.words())));
  }

  /** Whether a finished run with these boards and this total would be right. */
  public boolean accepts(List<Board> boards, long total) {
    BoardCollector collector = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    boards.forEach(collector::add);
    CellResult answer =
        collector.result(
            new Outcome(StopReason.COMPLETE, total, Map.of(), Duration.ZERO, Duration.ZERO));
    Optional<Reference> reference =
        task.puzzle().hasGivens() ? reference(answer) : Optional.empty();
    return judge(answer, ExpectedAnswer.of(task, reference)).isEmpty();
  }

  static Finding finding(Kind kind, Object... facts) {
    return new Finding(kind, Stream.of(facts).map(String::valueOf).toList());
  }

  /** Whether the answer has a fault that a board could show. */
  public static boolean needsWitness(CellResult answer, ExpectedAnswer expected) {
    // The board that beats a false proof is named with the fault.
    boolean refuted = answer.best() != null && answer.found() > 0 && answer.defect() == null;
    return !refuted && judge(answer, expected).isPresent();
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
    return new WitnessFinder(task)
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
