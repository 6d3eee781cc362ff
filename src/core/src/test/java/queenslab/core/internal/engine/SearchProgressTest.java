package queenslab.core.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.board.OpenSquares;

class SearchProgressTest {
  @Test
  void aSearchThatCannotBeStoppedIsLeftBehindAndHandsNothingOver() {
    Puzzle puzzle = Puzzle.of(100);
    List<Board> boards = new ArrayList<>();
    SearchProgress progress =
        new SearchProgress(
            Task.of(puzzle, Goal.FIRST),
            OpenSquares.of(puzzle),
            List.of(),
            Limits.NONE.withTime(Duration.ofMillis(1)),
            boards::add);
    CompletableFuture<Boolean> building = new CompletableFuture<>();
    Outcome outcome = progress.time(building::join);
    building.complete(true);
    progress.found(new int[100], 0);
    assertThat(outcome.reason()).isEqualTo(StopReason.TIME_LIMIT);
    assertThat(outcome.counters()).containsKey(SearchContext.ABANDONED);
    assertThat(boards).isEmpty();
  }

  @Test
  void aBoardsTimeIsOnTheClockOfItsRun() throws InterruptedException {
    Puzzle puzzle = Puzzle.of(4);
    Task task =
        Task.best(puzzle, Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE));
    SearchProgress progress =
        new SearchProgress(task, OpenSquares.of(puzzle), List.of(), Limits.NONE, board -> {});
    Thread.sleep(50);
    Outcome outcome =
        progress.time(
            () -> {
              progress.found(new int[] {1, 3, 0, 2}, 6);
              return true;
            });
    assertThat(outcome.improvements().get(0).time()).isLessThanOrEqualTo(outcome.search());
  }

  @Test
  void partsAddUpTheirWorkButNotTheirDepthOrTheirModels() {
    Puzzle puzzle = Puzzle.of(4);
    SearchProgress progress =
        new SearchProgress(
            Task.of(puzzle, Goal.COUNT),
            OpenSquares.of(puzzle),
            List.of(),
            Limits.NONE,
            board -> {});
    for (String counter : List.of("checks", "depth", "variables", "constraints")) {
      progress.add(counter, 5);
      progress.add(counter, 3);
    }

    assertThat(progress.time(() -> true).counters())
        .isEqualTo(Map.of("checks", 8L, "depth", 5L, "variables", 5L, "constraints", 5L));
  }
}
