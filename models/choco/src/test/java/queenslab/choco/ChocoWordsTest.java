package queenslab.choco;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Objective.Direction;
import queenslab.core.Objective.Measure;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.UnsupportedException;

/** Choco's words in combination: each keeps the answer, or is refused with the reason. */
class ChocoWordsTest {
  private static final Objective DISTANCE = Objective.of(Direction.MINIMIZE, Measure.DISTANCE);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "table",
        "global",
        "middle-first",
        "lines",
        "promise",
        "activity",
        "impact",
        "last-conflict",
        "lds",
        "light-lex",
        "streamlined"
      })
  void aWordKeepsTheAnswerBesideAnyOthers(String word) {
    Random random = new Random(word.hashCode());
    for (int answered = 0; answered < 12; ) {
      String name = "choco:" + word + otherWords(word, random);
      Task task = randomTask(random);
      List<Board> found = new ArrayList<>();
      Outcome outcome;
      try {
        outcome = Contender.parse(name).run(task, Limits.NONE.withFailures(100_000), found::add);
      } catch (UnsupportedException refused) {
        continue;
      }
      answered++;
      List<Board> boards = everyBoard(task.puzzle());
      String what = name + " on " + task;
      assertThat(outcome.isComplete()).as(what).isTrue();
      assertThat(boards).as(what).containsAll(found);
      if (task.optimizes()) {
        assertThat(outcome.best()).as(what).isEqualTo(optimum(task));
      } else {
        assertThat(found)
            .as(what)
            .doesNotHaveDuplicates()
            .hasSize(task.goal().wantsAll() ? boards.size() : Math.min(1, boards.size()));
      }
    }
  }

  private static String otherWords(String chosen, Random random) {
    StringBuilder words = new StringBuilder();
    for (Axis axis : Contenders.parse("choco").engine().axes()) {
      if (!axis.accepts(chosen)
          && !List.of(Axis.PRESET, Axis.LNS).contains(axis)
          && random.nextInt(4) == 0) {
        String word = axis.spellings().get(random.nextInt(axis.spellings().size()));
        words.append(':').append(word.replace("=K", "=2"));
      }
    }
    return words.toString();
  }

  /** Half of the puzzles keep a symmetry, so that there is one to break. */
  private static Task randomTask(Random random) {
    int n = 1 + Math.max(random.nextInt(7), random.nextInt(7));
    Symmetry kept = Symmetry.ALL.get(random.nextBoolean() ? 0 : random.nextInt(8));
    Puzzle puzzle = Puzzle.of(n);
    if (random.nextInt(4) == 0) {
      puzzle = puzzle.withQueens(new Square(random.nextInt(n), random.nextInt(n)));
    }
    for (int blocks = random.nextBoolean() ? 0 : random.nextInt(n); blocks > 0; blocks--) {
      Square square = new Square(random.nextInt(n), random.nextInt(n));
      puzzle = puzzle.withBlocked(square, kept.apply(n, square));
    }
    return switch (random.nextInt(5)) {
      case 0 -> Task.of(puzzle, Goal.FIRST);
      case 1 -> Task.best(puzzle, DISTANCE);
      case 2 -> Task.best(puzzle, Objective.of(Direction.MAXIMIZE, Measure.STEPS));
      default -> Task.of(puzzle, Goal.BOARDS);
    };
  }

  private static List<Board> everyBoard(Puzzle puzzle) {
    List<Board> boards = new ArrayList<>();
    Contender.parse("choco").run(Task.of(puzzle, Goal.BOARDS), Limits.NONE, boards::add);
    return boards;
  }

  private static OptionalLong optimum(Task task) {
    LongStream values =
        everyBoard(task.puzzle()).stream()
            .mapToLong(board -> Verifier.value(task.objective(), board));
    return task.objective().maximizes() ? values.max() : values.min();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "activity | would corrupt a count",
        "lds | would corrupt a count",
        "lds:activity | decides when to start again",
        "activity:opening | would never end",
        "lines:max | picks the square itself and cannot take 'max'",
        "impact:bisect | places none",
        "boolean:squares:promise | branches on Booleans",
        "global:ac | no allDifferent",
        "global:lcg | a reason for each removal",
        "lns:lcg | cannot go with 'lns'",
        "streamlined | needs --minimize distance"
      })
  void whatCannotCountIsRefusedWithTheReason(String words, String reason) {
    assertThatThrownBy(
            () -> Contender.parse("choco:" + words).run(Task.of(Puzzle.of(6), Goal.COUNT)))
        .isInstanceOf(UnsupportedException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void learningRefusesWeightsThatWouldFillTheHeap() {
    Assumptions.assumeTrue(Runtime.getRuntime().maxMemory() < 23e9, "this heap holds any weights");
    int[][] weights = new int[5][5];
    weights[2][3] = 1_000_000_000;
    weights[2][4] = -1_000_000_000;
    Task task = Task.best(Puzzle.of(5), Objective.of(Direction.MAXIMIZE, weights));
    assertThatThrownBy(() -> Contender.parse("choco:lcg").run(task))
        .isInstanceOf(UnsupportedException.class)
        .hasMessageContaining("needs a heap of about 22,888 MB");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 7, 8, 9, 10})
  void plainNeighbourhoodsGrowUntilTheyReachTheOptimum(int n) {
    Random random = new Random(n);
    int[][] weights = new int[n][];
    Arrays.setAll(weights, row -> random.ints(n, 0, 100).toArray());
    Task task = Task.best(Puzzle.of(n), Objective.of(Direction.MINIMIZE, weights));
    assertThat(
            Contender.parse("choco:lns")
                .run(task, Limits.NONE.withFailures(20_000), board -> {})
                .best())
        .isEqualTo(optimum(task));
  }

  @ParameterizedTest
  @ValueSource(ints = {21, 100})
  void theStreamlinedGuessMeetsTheBound(int n) {
    List<Board> boards = new ArrayList<>();
    Outcome outcome =
        Contender.parse("choco:tuned")
            .run(Task.best(Puzzle.of(n), DISTANCE), Limits.NONE.withFailures(2000), boards::add);
    assertThat(outcome.isComplete()).isTrue();
    assertThat(boards).hasSize(1);
    assertThat(Verifier.check(Puzzle.of(n), boards.get(0))).isEmpty();
    assertThat(Verifier.value(DISTANCE, boards.get(0))).isEqualTo(n / 2 * (n / 2 + 1));
  }

  @Test
  void theGuessKeepsToTheFailureLimit() {
    Outcome outcome =
        Contender.parse("choco:tuned")
            .run(Task.best(Puzzle.of(100), DISTANCE), Limits.NONE.withFailures(10), board -> {});
    assertThat(outcome.reason()).isEqualTo(StopReason.FAILURE_LIMIT);
    assertThat(outcome.counters()).containsEntry("failures", 10L);
  }

  /** The first queen fails twice in each corner. The last corner lies three branches down. */
  @Test
  void theCountersDescribeTheModelAndItsTree() {
    assertThat(
            Contender.parse("choco:global:input-order")
                .run(Task.of(Puzzle.of(4), Goal.COUNT))
                .counters())
        .containsAllEntriesOf(
            Map.of("nodes", 11L, "failures", 4L, "depth", 4L, "variables", 4L, "constraints", 1L))
        .hasEntrySatisfying("propagations", runs -> assertThat(runs).isBetween(11L, 12L));
  }

  @Test
  void activityIsRefusedUnderLnsWhichItWouldCrash() {
    assertThatThrownBy(() -> Contender.parse("choco:activity:lns"))
        .hasMessageContaining("'activity' restarts to take its samples");
  }
}
