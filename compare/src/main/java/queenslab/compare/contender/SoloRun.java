package queenslab.compare.contender;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.results.Cause;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.formats.export.BoardArt;

/**
 * One contender on one task, run from this JVM and not timed. The {@link AnswerChecker} judges it
 * as it would judge a cell of a comparison.
 */
public final class SoloRun implements Consumer<Board> {
  private static final Duration LONGEST_RERUN = Duration.ofSeconds(10);

  private final Contender contender;
  private final AnswerChecker checker;
  private final Task task;
  private final Limits limits;
  private final Consumer<Board> solutions;
  private final BoardCollector boards;

  /** What is wrong with an answer, and a board that shows it if one can. */
  public record Wrong(
      String name, Finding finding, @Nullable Witness witness, Optional<String> cause) {
    public String fault() {
      return finding.words();
    }

    /** For a terminal. */
    public String text() {
      String shown =
          witness == null || witness.description().isEmpty()
              ? ""
              : "  " + witness.description() + "\n" + BoardArt.text(witness.drawing(), "   ");
      String likely = cause.map(text -> "  Likely cause: " + text + ".").orElse("");
      return name + " is wrong: " + fault() + "\n" + shown + likely;
    }
  }

  /** The consumer gets only boards that have passed the check. */
  public SoloRun(Contender contender, Task task, Limits limits, Consumer<Board> solutions) {
    this(
        contender,
        new AnswerChecker(task, !(contender instanceof SuppliedContender), limits::isCancelled),
        limits,
        solutions);
  }

  /** Runs that share a checker share its reference's search. */
  public SoloRun(
      Contender contender, AnswerChecker checker, Limits limits, Consumer<Board> solutions) {
    this.contender = contender;
    this.checker = checker;
    this.limits = limits;
    this.solutions = solutions;
    task = checker.task();
    boards = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
  }

  public Outcome run() {
    return Unanswered.naming(contender.name(), () -> contender.run(task, limits, this));
  }

  /** For a caller that starts the search itself. */
  @Override
  public void accept(Board board) {
    if (boards.add(board)) {
      solutions.accept(board);
    }
  }

  /** How many boards the run has handed over, valid or not. */
  public long boardsSeen() {
    return boards.summary().count();
  }

  public Optional<Wrong> judge(Outcome outcome) {
    CellResult first = boards.result(outcome);
    return judge(first, bucket -> boardsOf(outcome, bucket)).or(() -> judgeSecondRun(first));
  }

  private Optional<Wrong> judge(CellResult answer, WitnessFinder.Source source) {
    ExpectedAnswer expected = ExpectedAnswer.of(task, checker.reference(answer));
    Optional<Finding> finding = AnswerChecker.judge(answer, expected);
    if (finding.isEmpty()) {
      return Optional.empty();
    }
    Witness witness =
        AnswerChecker.needsWitness(answer, expected)
            ? checker.witness(answer, expected, source, bucket -> Optional.empty())
            : null;
    String seenInCode =
        contender instanceof SuppliedContender own ? own.notes(task, limits).cause() : null;
    Optional<String> inferred = Optional.ofNullable(witness).map(Witness::cause).map(Cause::text);
    Optional<String> cause = Optional.ofNullable(seenInCode).or(() -> inferred);
    return Optional.of(new Wrong(contender.name(), finding.get(), witness, cause));
  }

  private Optional<Wrong> judgeSecondRun(CellResult first) {
    return Unanswered.naming(
            contender.name(), () -> SecondRun.refuting(contender, task, first, limits))
        .flatMap(second -> judge(second.answer(), any -> Optional.of(second.boards())));
  }

  private Optional<BoardSetSummary> boardsOf(Outcome outcome, int bucket) {
    Optional<BoardSetSummary> seen = boards.evidence(outcome);
    if (!outcome.isComplete() || (bucket == BoardSetSummary.EVERY_BUCKET && seen.isPresent())) {
      return seen.filter(some -> bucket == BoardSetSummary.EVERY_BUCKET);
    }
    // A supplied contender has already handed over whatever boards it has.
    if (bucket == BoardSetSummary.EVERY_BUCKET && contender instanceof SuppliedContender) {
      return Optional.empty();
    }
    BoardCollector again = new BoardCollector(task, bucket);
    Outcome rerun =
        contender.run(WitnessFinder.withBoards(task), limits.withTime(LONGEST_RERUN), again);
    return again.evidence(rerun).filter(all -> rerun.isComplete() || all.invalid() != null);
  }
}
