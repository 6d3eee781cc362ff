package queenslab.testing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import queenslab.compare.check.Causes;
import queenslab.compare.contender.SoloRun;
import queenslab.compare.results.Cause;
import queenslab.compare.results.Witness;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.work.Submission;
import queenslab.coursework.work.Submission.Reading;
import queenslab.coursework.work.Work;

/**
 * Assertions for a solver of N-Queens. The solver is given n, and returns its boards. A board is
 * the column of each row's queen, counted from 0. Messages count from 1.
 */
public final class QueensAssert {
  /** Several causes fit one small board, so a solver that has failed is tried this far. */
  private static final int LARGEST_DIAGNOSED = 7;

  private QueensAssert() {}

  /** Throws an {@link AssertionError} unless, for each n, it gives every board just once. */
  public static void assertAllBoards(int from, int to, IntFunction<List<int[]>> solver) {
    check(from, to, solver, Reading.AS_MODELLED);
  }

  /** The same, but each board stands for its rotations and reflections too. */
  public static void assertUpToSymmetry(int from, int to, IntFunction<List<int[]>> solver) {
    check(from, to, solver, Reading.UP_TO_SYMMETRY);
  }

  private static void check(int from, int to, IntFunction<List<int[]>> solver, Reading reading) {
    if (from < 1 || to < from) {
      throw new IllegalArgumentException("from " + from + " to " + to + " holds no size of board");
    }
    Work work =
        (task, limits, consumer) -> {
          List<Board> boards = solver.apply(task.puzzle().size()).stream().map(Board::of).toList();
          Outcome none = Work.stopped(StopReason.COMPLETE);
          return Work.deliver(
              boards, Work.ended(none, StopReason.COMPLETE, boards.size()), limits, consumer);
        };
    SoloRun.Wrong first = null;
    List<Witness> witnesses = new ArrayList<>();
    List<Integer> rightOn = new ArrayList<>();
    for (int n = from; n <= to && (first == null || n <= LARGEST_DIAGNOSED); n++) {
      Submission submission =
          new Submission("For n = " + n + " the solver", "", work, null, reading);
      SoloRun run =
          new SoloRun(submission, Task.of(Puzzle.of(n), Goal.BOARDS), Limits.NONE, board -> {});
      SoloRun.Wrong wrong = run.judge(run.run()).orElse(null);
      if (wrong == null) {
        rightOn.add(n);
      } else {
        first = first == null ? wrong : first;
        witnesses.add(requireNonNull(wrong.witness()).at(n, 0));
      }
    }
    if (first != null) {
      Optional<String> cause =
          Causes.likely(witnesses, Witness::instance, rightOn).map(Cause::text);
      throw new AssertionError(
          new SoloRun.Wrong(first.name(), first.finding(), first.witness(), cause).text());
    }
  }
}
