package queenslab.compare.contender;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.check.WitnessFinder;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Witness;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Task;
import queenslab.formats.export.BoardArt;

/**
 * One contender on one task in this JVM, as {@code count}, {@code solve} and {@code trace} run it.
 * The {@link AnswerChecker} judges it as it would judge a cell of a comparison.
 */
public final class SoloRun implements Consumer<Board> {
  private static final Duration LONGEST_RERUN = Duration.ofSeconds(10);

  private final Contender contender;
  private final Task task;
  private final Limits limits;
  private final Consumer<Board> solutions;
  private final BoardCollector boards;

  /** What is wrong with an answer, and a board that shows it if one can. */
  public record Finding(
      String name, String fault, @Nullable Witness witness, Optional<String> cause) {
    /** For a terminal. */
    public String text() {
      String shown =
          witness == null || witness.description().isEmpty()
              ? ""
              : "  " + witness.description() + "\n" + BoardArt.text(witness.drawing(), "   ");
      return name
          + " is wrong: "
          + fault
          + "\n"
          + shown
          + cause.map(text -> "  Likely cause: " + text + ".").orElse("");
    }
  }

  /** The consumer gets only boards that have passed the check. */
  public SoloRun(Contender contender, Task task, Limits limits, Consumer<Board> solutions) {
    this.contender = contender;
    this.task = task;
    this.limits = limits;
    this.solutions = solutions;
    boards = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
  }

  public Outcome run() {
    return contender instanceof Submission
        ? naming(contender.name(), () -> contender.run(task, limits, this))
        : contender.run(task, limits, this);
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

  public Optional<Finding> judge(Outcome outcome) {
    CellResult first = boards.result(outcome);
    Optional<Submission.Fault> own =
        contender instanceof Submission work
            ? work.checkOwnRun(task, first, limits)
            : Optional.empty();
    CellResult answer = own.map(Submission.Fault::answer).orElse(first);
    AnswerChecker checker =
        new AnswerChecker(
            task,
            !(contender instanceof Submission),
            wrong -> Coursework.installed().causes(wrong),
            limits::isCancelled);
    ExpectedAnswer expected = ExpectedAnswer.of(task, checker.reference(answer));
    return AnswerChecker.fault(answer, expected)
        .map(
            fault -> {
              Witness witness =
                  AnswerChecker.needsWitness(answer, expected)
                      ? checker.witness(
                          answer,
                          expected,
                          bucket ->
                              own.map(Submission.Fault::boards).or(() -> boardsOf(outcome, bucket)),
                          bucket -> Optional.empty())
                      : null;
              Optional<String> seenInCode =
                  contender instanceof Submission work ? work.cause() : Optional.empty();
              return new Finding(
                  contender.name(),
                  fault,
                  witness,
                  seenInCode.or(() -> Optional.ofNullable(witness).map(Witness::cause)));
            });
  }

  private Optional<BoardSetSummary> boardsOf(Outcome outcome, int bucket) {
    Optional<BoardSetSummary> seen = boards.evidence(outcome);
    if (!outcome.isComplete() || (bucket == BoardSetSummary.EVERY_BUCKET && seen.isPresent())) {
      return seen.filter(some -> bucket == BoardSetSummary.EVERY_BUCKET);
    }
    BoardCollector again = new BoardCollector(task, bucket);
    Outcome rerun =
        contender.run(WitnessFinder.withBoards(task), limits.withTime(LONGEST_RERUN), again);
    return again.evidence(rerun).filter(all -> rerun.isComplete() || all.invalid() != null);
  }

  /** Puts a submission's name before whatever goes wrong with it, where no table will. */
  public static <T> T naming(String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException | NoVerdict e) {
      String message = String.valueOf(e.getMessage());
      throw new BadInputException(message.startsWith(name) ? message : name + ": " + message);
    } catch (ProgramFailure e) {
      throw new ProgramFailure(name + ": " + e.getMessage());
    } catch (IllegalStateException e) {
      throw new ProgramFailure(name + ": " + ProgramFailure.describe(e));
    }
  }
}
