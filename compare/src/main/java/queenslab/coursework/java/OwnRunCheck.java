package queenslab.coursework.java;

import java.awt.HeadlessException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardCollector;
import queenslab.compare.check.BoardSetSummary;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.contender.DistinctBoards;
import queenslab.compare.contender.ProgramFailure;
import queenslab.compare.contender.Submission;
import queenslab.compare.results.CellResult;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.program.ProgramOutput;

/** Judges what a program with a right model makes of it: the boards that it gets, and its count. */
final class OwnRunCheck {
  private static final String VERDICT = "its model is right, but ";

  /** Enough for a program that weeds out its solver's repeats itself. */
  private static final long SPARE_BOARDS = 20_000;

  private final Task task;
  private final ExpectedAnswer expected;
  private final Consumer<String> remarks;

  /** The program knows nothing of unique boards, so it is held to all of them, or to the first. */
  OwnRunCheck(Task asked, Consumer<String> remarks) {
    task = Task.of(asked.puzzle(), asked.goal().wantsAll() ? Goal.BOARDS : Goal.FIRST);
    expected = ExpectedAnswer.of(task, Optional.empty());
    this.remarks = remarks;
  }

  long mostBoards() {
    return task.goal().wantsAll() ? 4 * expected.count().orElse(0) + SPARE_BOARDS : 1;
  }

  Optional<Submission.Fault> judge(OwnRun run, OwnRun.End end, boolean upToSymmetry) {
    int n = task.puzzle().size();
    OptionalLong stated =
        end.finished() && task.goal().wantsAll()
            ? ProgramOutput.statedCount(run.printed(), n)
            : OptionalLong.empty();
    boolean statesTheCount = stated.isPresent() && stated.equals(expected.count());
    boolean endless = run.boards().size() >= SPARE_BOARDS && !end.finished();
    // Repeats are harmless in a few boards, and to a program that still comes to the right count.
    boolean repeatsCount = !upToSymmetry && !statesTheCount && (run.exhausted() || endless);
    List<Board> boards =
        repeatsCount
            ? run.boards()
            : run.boards().stream()
                .flatMap(new DistinctBoards(task, upToSymmetry)::standingFor)
                .distinct()
                .toList();

    BoardCollector collector = new BoardCollector(task, BoardSetSummary.EVERY_BUCKET);
    boards.forEach(collector);
    StopReason reason = run.exhausted() ? StopReason.COMPLETE : StopReason.GAVE_UP;
    CellResult answer =
        collector.result(
            new Outcome(reason, boards.size(), Map.of(), Duration.ZERO, Duration.ZERO));
    Optional<String> fault = AnswerChecker.fault(answer, expected);
    if (fault.isPresent()) {
      return Optional.of(
          new Submission.Fault(
              answer.withDefect(VERDICT + "its own run is not: " + fault.get()),
              collector.summary()));
    }
    // To say how many solutions a search got is to claim nothing about the rest.
    if (stated.isPresent()
        && !statesTheCount
        && !run.got(stated.getAsLong())
        && expected.count().isPresent()) {
      throw ProgramFailure.wrong(
          VERDICT
              + "the count that it prints is not: it says "
              + Text.number(stated.getAsLong())
              + ", and the published count is "
              + Text.number(expected.count().getAsLong()));
    }
    noteHowItEnded(end, run.exhausted() || statesTheCount, !boards.isEmpty());
    return Optional.empty();
  }

  private void noteHowItEnded(OwnRun.End end, boolean answered, boolean gotABoard) {
    Throwable crash = end.crash();
    if (crash != null) {
      boolean wantsMore = crash.getCause() instanceof NoSuchElementException;
      if (!answered
          && !(gotABoard && (wantsMore || crash.getCause() instanceof HeadlessException))) {
        throw new ProgramFailure(
            ProgramFailure.describe(crash) + "\nIts model is right: this happened in its own run.");
      }
      remarks.accept(
          wantsMore
              ? "After its answer it wanted more input."
              : "After its answer, "
                  + ProgramFailure.describe(crash).lines().findFirst().orElseThrow()
                  + ".");
    } else if (end.status() != 0) {
      remarks.accept("After its answer it exited with status " + end.status() + ".");
    } else if (end.leftAThread() && end.finished()) {
      remarks.accept("It left a thread running, so by itself it would never end.");
    } else if (!end.finished() && task.goal().wantsAll()) {
      remarks.accept("Its own run was cut short, so that was checked only as far as it got.");
    }
  }
}
