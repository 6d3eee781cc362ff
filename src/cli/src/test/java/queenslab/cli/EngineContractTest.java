package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.board.Symmetry;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Engine;
import queenslab.core.internal.engine.UnsupportedException;

/** What every engine must do, with each of its words. */
class EngineContractTest {
  private static final Puzzle NAUCK = Puzzle.of(8).withQueens(new Square(4, 1), new Square(3, 3));
  private static final List<Puzzle> PUZZLES =
      List.of(
          Puzzle.of(1),
          Puzzle.of(2),
          Puzzle.of(3),
          Puzzle.of(4),
          Puzzle.of(5),
          Puzzle.of(6),
          Puzzle.of(7),
          NAUCK,
          Puzzle.of(7).withQueens(new Square(0, 1)),
          Puzzle.of(7).withQueens(new Square(3, 3)),
          Puzzle.of(7).withBlocked(new Square(0, 0), new Square(0, 6)),
          Puzzle.of(4)
              .withQueens(new Square(0, 1), new Square(1, 3), new Square(2, 0), new Square(3, 2)),
          Puzzle.of(5).withQueens(new Square(0, 0), new Square(2, 2)),
          Puzzle.of(2).withBlocked(new Square(1, 0), new Square(1, 1)));

  static Stream<String> everyWord() {
    return Contenders.engines().stream()
        .flatMap(
            engine ->
                Stream.concat(
                    Stream.of(engine.name()),
                    engine.axes().stream()
                        .flatMap(
                            axis ->
                                axis.spellings().stream()
                                    .filter(word -> !axis.fallback().equals(Optional.of(word))))
                        .map(word -> word.replace("=K", "=2").replace("squares", "boolean:squares"))
                        .map(word -> engine.name() + ":" + word)))
        // The others need an objective, and OptimisationTest has them.
        .filter(name -> suits(name, Task.of(Puzzle.of(8), Goal.FIRST)));
  }

  private static boolean suits(String name, Task task) {
    try {
      return Contenders.parse(name).suits(task);
    } catch (UnsupportedException refused) {
      return false;
    }
  }

  static Stream<String> exactEngines() {
    return Stream.of(
        "backtrack", "bitboard", "choco", "cpsat", "ortools-cp", "propagate", "textbook");
  }

  @ParameterizedTest
  @MethodSource("everyWord")
  void givesTheReferencesAnswerToEveryGoal(String name) {
    Contender contender = Contender.parse(name);
    assertThat(Contender.parse(contender.expandedName()).expandedName())
        .isEqualTo(contender.expandedName());
    long answered =
        PUZZLES.stream()
            .flatMap(puzzle -> Stream.of(Goal.values()).map(goal -> Task.of(puzzle, goal)))
            .filter(task -> answersRightly(contender, task))
            .count();
    assertThat(answered).isGreaterThanOrEqualTo(5);
  }

  @Property(seed = "5", tries = 400)
  void noSettingChangesTheAnswer(@ForAll long seed) {
    Random random = new Random(seed);
    Task first = Task.of(randomPuzzle(random), Goal.FIRST);
    List<String> engines = exactEngines().toList();
    String name = engines.get(random.nextInt(engines.size()));
    for (Axis axis : Contenders.parse(name).engine().axes()) {
      String word =
          axis.spellings()
              .get(random.nextInt(axis.spellings().size()))
              .replace("=K", "=" + (1 + random.nextInt(3)));
      // An axis with a default gets a word more often than one that is switched off.
      if (!axis.equals(Axis.PRESET)
          && random.nextInt(axis.fallback().isPresent() ? 2 : 4) == 0
          && suits(name + ":" + word, first)) {
        name += ":" + word;
      }
    }
    Task task = new Task(first.puzzle(), Goal.values()[random.nextInt(3)], random.nextInt(4) == 0);

    assertThat(answersRightly(Contender.parse(name), suits(name, task) ? task : first))
        .as(name)
        .isTrue();
  }

  @Property(seed = "22", tries = 60)
  void sbdsFindsOneBoardOfEachOrbit(@ForAll long seed) {
    Random random = new Random(seed);
    String orders =
        List.of("", ":random:random-row", ":dual:bc:middle-out", ":boolean:max")
            .get(random.nextInt(4));

    assertThat(
            answersRightly(
                Contender.parse("ortools-cp:sbds" + orders),
                Task.of(randomPuzzle(random), Goal.BOARDS)))
        .isTrue();
  }

  @Test
  void helpGroupsTheWordsByAxisWithThoseOfTunedApart() {
    assertThatThrownBy(() -> Contender.parse("cpsat:leen"))
        .hasMessageContaining("; no-sym, mirror, lex (symmetry); stock, tuned (preset); ")
        .hasMessageEndingWith("; split, lean, forgetful (used by tuned).");
    for (Engine engine : Contenders.engines()) {
      assertThat(engine.wordsByAxis().values().stream().flatMap(List::stream))
          .containsExactlyInAnyOrderElementsOf(
              engine.axes().stream().flatMap(axis -> axis.spellings().stream()).toList());
    }
  }

  /** Half of the puzzles keep a symmetry, so that there is one to break. */
  private static Puzzle randomPuzzle(Random random) {
    int n = 4 + random.nextInt(5);
    Symmetry kept = random.nextBoolean() ? Symmetry.IDENTITY : Symmetry.ALL.get(random.nextInt(8));
    Puzzle puzzle =
        random.nextInt(3) == 0
            ? Puzzle.of(n).withQueens(new Square(random.nextInt(n), random.nextInt(n)))
            : Puzzle.of(n);
    for (int blocks = random.nextInt(n); blocks > 0; blocks--) {
      Square square = new Square(random.nextInt(n), random.nextInt(n));
      puzzle = puzzle.withBlocked(square, kept.apply(n, square));
    }
    return puzzle;
  }

  /** Returns false if the contender declines or gives up, and fails if it answers wrongly. */
  private static boolean answersRightly(Contender contender, Task task) {
    List<Board> expected = boards("backtrack", new Task(task.puzzle(), Goal.BOARDS, task.unique()));
    List<Board> found = new ArrayList<>();
    Outcome outcome;
    try {
      outcome = contender.run(task, Limits.NONE, found::add);
    } catch (UnsupportedException refused) {
      return false;
    }
    String what = contender.name() + " on " + task;
    if (outcome.reason() == StopReason.GAVE_UP) {
      assertThat(expected).as(what).isEmpty();
      return false;
    }
    assertThat(outcome.count())
        .as(what)
        .hasValue(task.goal() == Goal.FIRST ? Math.min(1, expected.size()) : expected.size());
    assertThat(found)
        .as(what)
        .doesNotHaveDuplicates()
        .allMatch(expected::contains)
        .hasSize(task.goal() == Goal.COUNT ? 0 : (int) outcome.found());
    return true;
  }

  static List<Board> boards(String name, Task task) {
    List<Board> boards = new ArrayList<>();
    assertThat(Contender.parse(name).run(task, Limits.NONE, boards::add).isComplete()).isTrue();
    return boards;
  }

  @ParameterizedTest
  @ValueSource(strings = {"choco", "cpsat", "ortools-cp"})
  void theSolversFindTheBacktrackersBoardsUpToEleven(String name) {
    // CP-SAT needs several seconds for the last two sizes.
    for (int n = 8; n <= (name.equals("cpsat") && !Needs.EVERY_FIGURE ? 9 : 11); n++) {
      Task task = Task.of(Puzzle.of(n), Goal.BOARDS);
      assertThat(boards(name, task).stream().sorted().toList())
          .isEqualTo(boards("backtrack", task));
    }
    assertThat(boards(name, Task.of(NAUCK, Goal.BOARDS))).hasSize(2);
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void aSearchThatIsCutShortHasNoCount(String name) {
    Contender contender = Contender.parse(name);
    Task endless = Task.of(Puzzle.of(22), Goal.BOARDS);
    Map<StopReason, Limits> limits =
        Map.of(
            StopReason.TIME_LIMIT,
            Limits.NONE.withTime(Duration.ofMillis(50)),
            StopReason.FAILURE_LIMIT,
            Limits.NONE.withFailures(50),
            StopReason.BOARD_LIMIT,
            Limits.NONE.withBoards(2),
            StopReason.CANCELLED,
            Limits.NONE.withCancellation(() -> true));
    limits.forEach(
        (reason, limit) -> {
          Outcome outcome =
              contender.run(
                  reason == StopReason.BOARD_LIMIT ? Task.of(Puzzle.of(8), Goal.BOARDS) : endless,
                  limit,
                  board -> {});
          assertThat(outcome.reason()).isEqualTo(reason);
          assertThat(outcome.count()).isEmpty();
        });
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void aConsumersExceptionComesOutAndTheJvmSurvives(String name) {
    assertThatThrownBy(
            () ->
                Contender.parse(name)
                    .run(
                        Task.of(Puzzle.of(6), Goal.BOARDS),
                        Limits.NONE,
                        board -> {
                          throw new ArithmeticException("mine");
                        }))
        .hasMessage("mine");
  }

  @ParameterizedTest
  @MethodSource("exactEngines")
  void completesLargeBoardsWithScatteredOrNeighbouringFreeRows(String name) {
    Board full = boards("construct", Task.of(Puzzle.of(300), Goal.FIRST)).get(0);
    for (IntPredicate free : List.<IntPredicate>of(row -> row % 37 == 5, row -> row == 7)) {
      Puzzle puzzle =
          new Puzzle(
              300,
              IntStream.range(0, 300)
                  .filter(free.negate())
                  .mapToObj(row -> new Square(row, full.column(row)))
                  .toList(),
              List.of());
      assertThat(boards(name, Task.of(puzzle, Goal.BOARDS)))
          .contains(full)
          .containsExactlyInAnyOrderElementsOf(boards("backtrack", Task.of(puzzle, Goal.BOARDS)));
    }
  }

  @Test
  void bitboardCountsAPuzzleWithALineTooLongToPack() {
    // Every row keeps its own square of one board, and the first row and two columns stay wide
    // open.
    Board full = boards("construct", Task.of(Puzzle.of(70), Goal.FIRST)).get(0);
    Puzzle puzzle =
        new Puzzle(
            70,
            List.of(),
            IntStream.range(70, 4900)
                .mapToObj(i -> new Square(i / 70, i % 70))
                .filter(
                    square ->
                        square.column() != full.column(square.row())
                            && square.column() > 4
                            && square.row() % 9 != 0)
                .toList());
    Task task = Task.of(puzzle, Goal.BOARDS);
    assertThat(boards("bitboard", task))
        .contains(full)
        .containsExactlyInAnyOrderElementsOf(boards("choco:dual", task));
  }

  @ParameterizedTest
  @ValueSource(strings = {"construct", "min-conflicts", "anneal"})
  void findsOneValidBoardOfEverySize(String name) {
    IntStream.concat(
            IntStream.rangeClosed(4, 200), IntStream.of(1, name.equals("anneal") ? 500 : 100_001))
        .mapToObj(Puzzle::of)
        .forEach(
            puzzle ->
                assertThat(Verifier.check(puzzle, boards(name, Task.of(puzzle, Goal.FIRST)).get(0)))
                    .isEmpty());
  }
}
