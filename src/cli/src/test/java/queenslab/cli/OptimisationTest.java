package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.check.ReferenceBoards;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Improvement;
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

class OptimisationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "backtrack",
        "propagate",
        "bitboard",
        "choco",
        "choco:tuned",
        "cpsat:lean",
        "ortools-cp",
        "mip"
      })
  void provesTheReferenceOptima(String name) {
    for (List<String> row :
        Needs.sharedRows("reference/optima.tsv")
            .subList(0, Needs.EVERY_FIGURE ? 7 : name.equals("mip") ? 2 : 4)) {
      for (int column = 1; column <= 4; column++) {
        Objective objective =
            Objective.of(
                column % 2 == 1 ? Direction.MINIMIZE : Direction.MAXIMIZE,
                column <= 2 ? Measure.DISTANCE : Measure.STEPS);
        Outcome outcome =
            checked(
                name, Task.best(Puzzle.of(Integer.parseInt(row.get(0))), objective), Limits.NONE);
        assertThat(outcome.isComplete()).isTrue();
        assertThat(outcome.best())
            .as(objective + " " + row)
            .hasValue(Long.parseLong(row.get(column)));
      }
    }
  }

  @Test
  void mipProvesTwenty() {
    Outcome outcome =
        checked(
            "mip",
            Task.best(Puzzle.of(20), Objective.of(Direction.MINIMIZE, Measure.DISTANCE)),
            Limits.NONE);
    assertThat(outcome.isComplete()).isTrue();
    assertThat(outcome.best()).hasValue(110);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "backtrack",
        "backtrack:bits",
        "propagate:luby=2",
        "bitboard",
        "bitboard:threads=2",
        "choco",
        "choco:lex",
        "choco:stock",
        "choco:lcg",
        "choco:boolean:squares",
        "choco:dom-wdeg:random:luby=2",
        "choco:mirror:threads=2",
        "choco:tuned",
        "cpsat:lex",
        "cpsat:split:lean",
        "cpsat:threads=2",
        "ortools-cp:lex",
        "ortools-cp:random:luby=2",
        "ortools-cp:threads=2",
        "mip"
      })
  void exactEnginesAgreeWithBruteForce(String name) {
    Random random = new Random(7);
    for (int trial = 0; trial < (Needs.EVERY_FIGURE ? 200 : 10); trial++) {
      Task task =
          randomTask(
              random,
              name.matches("mip|.*lcg") ? 10_000 : 100_000_000,
              name.equals("mip") && !Needs.EVERY_FIGURE ? 6 : 8);
      Outcome outcome = checked(name, task, Limits.NONE);
      assertThat(outcome.isComplete()).as(task.toString()).isTrue();
      assertThat(outcome.best()).as(task.toString()).isEqualTo(bruteForce(task));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "choco:lns=50",
        "choco:random:luby=2:lns=30",
        "ortools-cp:lns=50",
        "ortools-cp:random:luby=2:lns=30",
        "anneal"
      })
  void theOthersImproveAndClaimNoProofThatTheyLack(String name) {
    Random random = new Random(8);
    int improved = 0;
    for (int trial = 0; trial < 6; trial++) {
      Task task = randomTask(random, 1000, 8);
      OptionalLong optimum = bruteForce(task);
      // Once it holds the optimum, all that is left is the long wait to give up.
      AtomicBoolean reached = new AtomicBoolean();
      Outcome outcome =
          checked(
              name,
              task,
              Limits.NONE.withCancellation(reached::get),
              value -> reached.set(value == optimum.orElseThrow()));
      assertThat(outcome.best().isPresent()).as(task.toString()).isEqualTo(optimum.isPresent());
      if (outcome.isComplete()) {
        assertThat(outcome.best()).as(task.toString()).isEqualTo(optimum);
      }
      outcome
          .bound()
          .ifPresent(
              bound -> assertThat(task.objective().beats(optimum.orElse(bound), bound)).isFalse());
      improved += outcome.improvements().size() > 1 ? 1 : 0;
    }
    assertThat(improved).isPositive();
    Task small = Task.best(Puzzle.of(4), Objective.of(Direction.MINIMIZE, Measure.STEPS));
    assertThat(checked(name, small, Limits.NONE).reason()).isEqualTo(StopReason.GAVE_UP);
  }

  @ParameterizedTest
  @ValueSource(strings = {"backtrack", "choco", "ortools-cp", "cpsat:lean"})
  void aLimitKeepsTheBestBoardAndATrueBound(String name) {
    Outcome outcome =
        checked(
            name,
            Task.best(Puzzle.of(14), Objective.of(Direction.MINIMIZE, Measure.STEPS)),
            Limits.NONE.withFailures(1000));
    assertThat(outcome.reason()).isEqualTo(StopReason.FAILURE_LIMIT);
    assertThat(outcome.best().orElseThrow()).isGreaterThanOrEqualTo(40);
    assertThat(outcome.bound().orElse(0)).isLessThan(40);
  }

  @Test
  void theRedundantConstraintIsWhatProvesALargeBoard() {
    Task task = Task.best(Puzzle.of(20), Objective.of(Direction.MINIMIZE, Measure.DISTANCE));
    Limits limits = Limits.NONE.withFailures(20_000);
    assertThat(checked("choco:diagonal:lns=40:redundant", task, limits).bound()).hasValue(110);
    assertThat(checked("choco:tuned", task, limits).isComplete()).isTrue();
    assertThat(checked("choco:diagonal", task, Limits.NONE.withFailures(2000)).isComplete())
        .isFalse();
  }

  /** Each board handed over must be valid, and have the value that the engine gave for it. */
  private static Outcome checked(String name, Task task, Limits limits) {
    return checked(name, task, limits, value -> {});
  }

  private static Outcome checked(String name, Task task, Limits limits, LongConsumer values) {
    List<Board> boards = new ArrayList<>();
    Consumer<Board> keep = boards::add;
    Outcome outcome =
        Contender.parse(name)
            .run(
                task,
                limits,
                keep.andThen(board -> values.accept(Verifier.value(task.objective(), board))));
    assertThat(boards).allMatch(board -> Verifier.check(task.puzzle(), board).isEmpty());
    assertThat(outcome.improvements())
        .extracting(Improvement::value)
        .as(task.toString())
        .isEqualTo(boards.stream().map(board -> Verifier.value(task.objective(), board)).toList());
    return outcome;
  }

  private static OptionalLong bruteForce(Task task) {
    LongStream values =
        ReferenceBoards.of(task.puzzle()).stream()
            .mapToLong(board -> Verifier.value(task.objective(), board));
    return task.objective().maximizes() ? values.max() : values.min();
  }

  /** Some tables of weights keep a symmetry, so that there is one to break. */
  private static Task randomTask(Random random, int largest, int mostRows) {
    int n = random.nextInt(8) == 0 ? 1 + random.nextInt(3) : mostRows - 3 + random.nextInt(4);
    Puzzle puzzle = Puzzle.of(n);
    if (random.nextBoolean()) {
      Square square = new Square(random.nextInt(n), random.nextInt(n));
      puzzle = random.nextBoolean() ? puzzle.withQueens(square) : puzzle.withBlocked(square);
    }
    Direction direction = Direction.values()[random.nextInt(2)];
    if (random.nextBoolean()) {
      return Task.best(puzzle, Objective.of(direction, Measure.values()[random.nextInt(2)]));
    }
    Symmetry kept = Symmetry.ALL.get(random.nextInt(5));
    int range = random.nextBoolean() ? 9 : largest;
    int[][] weights = new int[n][n];
    for (int i = 0; i < n * n; i++) {
      Square image = kept.apply(n, new Square(i / n, i % n));
      weights[i / n][i % n] = random.nextInt(-range, range + 1);
      weights[image.row()][image.column()] = weights[i / n][i % n];
    }
    return Task.best(puzzle, Objective.of(direction, weights));
  }
}
