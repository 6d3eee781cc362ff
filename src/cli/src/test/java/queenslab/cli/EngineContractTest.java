package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.check.ReferenceBoards;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Improvement;
import queenslab.core.Limits;
import queenslab.core.Objective;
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

/**
 * Whatever its words, an engine gives the reference's answers. The pairs of words and the orders
 * are a seeded sample, unless -DeveryFigure asks for them all.
 */
class EngineContractTest {
  private static final Puzzle NAUCK = Puzzle.of(8).withQueens(new Square(4, 1), new Square(3, 3));
  private static final List<Puzzle> PUZZLES =
      List.of(
          Puzzle.of(1),
          Puzzle.of(2),
          Puzzle.of(3),
          Puzzle.of(4),
          Puzzle.of(6),
          NAUCK,
          Puzzle.of(7).withQueens(new Square(0, 1)),
          Puzzle.of(7).withQueens(new Square(3, 3)),
          Puzzle.of(7).withBlocked(new Square(0, 0), new Square(0, 6)),
          Puzzle.of(4)
              .withQueens(new Square(0, 1), new Square(1, 3), new Square(2, 0), new Square(3, 2)),
          Puzzle.of(5).withQueens(new Square(0, 0), new Square(2, 2)),
          Puzzle.of(2).withBlocked(new Square(1, 0), new Square(1, 1)));

  private static final Task LEAST_DISTANCE =
      Task.best(
          Puzzle.of(8), Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE));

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

  /** Each word with each word of every later axis, where the engine accepts the two. */
  static Stream<String> everyPair() {
    List<String> pairs = new ArrayList<>();
    for (Engine engine : Contenders.engines()) {
      List<Axis> axes = engine.axes();
      for (int a = 0; a < axes.size(); a++) {
        for (Axis later : axes.subList(a + 1, axes.size())) {
          for (String first : axes.get(a).spellings()) {
            later.spellings().forEach(second -> pairs.add(name(engine.name(), first, second)));
          }
        }
      }
    }
    return sample(
        pairs.stream()
            .distinct()
            .filter(
                name ->
                    suits(name, Task.of(Puzzle.of(8), Goal.FIRST)) || suits(name, LEAST_DISTANCE)),
        60);
  }

  /** Each way to break symmetry, with every variable order and every value order. */
  static Stream<String> everyOrderUnderSymmetryBreaking() {
    List<String> names = new ArrayList<>();
    for (Engine engine : Contenders.engines()) {
      for (String symmetry : words(engine, "symmetry").stream().skip(1).toList()) {
        for (String rows : words(engine, "variable order")) {
          words(engine, "value order")
              .forEach(columns -> names.add(name(engine.name(), symmetry, rows, columns)));
        }
      }
    }
    return sample(
        names.stream().filter(name -> suits(name, Task.of(Puzzle.of(8), Goal.COUNT))), 20);
  }

  private static List<String> words(Engine engine, String axis) {
    return engine.axes().stream()
        .filter(own -> own.name().equals(axis))
        .flatMap(own -> own.spellings().stream())
        .toList();
  }

  /** Only the Boolean model has squares to branch on, so that word brings it along. */
  private static String name(String... parts) {
    String name = String.join(":", parts).replace("lns=K", "lns=50").replace("=K", "=2");
    boolean formulated = name.matches(".*:(alldiff|pairwise|mixed|dual|boolean|table|global):.*");
    return formulated ? name : name.replace("squares", "boolean:squares");
  }

  private static Stream<String> sample(Stream<String> names, int size) {
    List<String> shuffled = new ArrayList<>(names.toList());
    Collections.shuffle(shuffled, new Random(1));
    return shuffled.stream().limit(Needs.EVERY_FIGURE ? Long.MAX_VALUE : size);
  }

  @ParameterizedTest
  @MethodSource("everyWord")
  void eachWordGivesTheReferencesAnswers(String name) {
    Contender contender = Contender.parse(name);
    assertThat(Contender.parse(contender.expandedName()).expandedName())
        .isEqualTo(contender.expandedName());
    // An engine's bare name gets every goal on every puzzle, and a word gets them in turn.
    boolean thorough = Needs.EVERY_FIGURE || !name.contains(":");
    int answered = 0;
    for (int at = 0; at < 3 * PUZZLES.size(); at += thorough ? 1 : 2) {
      Task task = Task.of(PUZZLES.get(at / 3), Goal.values()[at % 3]);
      answered += answersRightly(contender, task) ? 1 : 0;
    }

    assertThat(answered).isGreaterThanOrEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("everyPair")
  void eachPairOfWordsGivesTheReferencesAnswers(String name) {
    Contender contender = Contender.parse(name);
    Random random = new Random(name.hashCode());
    List<Task> tasks = new ArrayList<>(List.of(Task.of(Puzzle.of(8), Goal.BOARDS), LEAST_DISTANCE));
    for (int round = 0; round < (Needs.EVERY_FIGURE ? 5 : 1); round++) {
      Puzzle puzzle = randomPuzzle(random);
      Stream.of(Goal.values())
          .forEach(goal -> tasks.add(new Task(puzzle, goal, random.nextInt(4) == 0)));
      Objective.Direction direction = Objective.Direction.values()[random.nextInt(2)];
      tasks.add(
          Task.best(
              puzzle, Objective.of(direction, Objective.Measure.values()[random.nextInt(2)])));
    }
    tasks.add(Task.of(Puzzle.of(1), Goal.FIRST));

    assertThat(tasks.stream().filter(task -> answersRightly(contender, task)).count()).isPositive();
  }

  @ParameterizedTest
  @MethodSource("everyOrderUnderSymmetryBreaking")
  @ValueSource(strings = {"ortools-cp:sbds", "ortools-cp:sbds:random"})
  void symmetryBreakingKeepsOneBoardOfEachSetUnderAnyOrder(String name) {
    boolean quick = name.matches("(?!cpsat).*(lex|sbds)(:first-fail:.*|:(?!anti|impact).*:min|)");
    int largest = name.startsWith("cpsat") ? 7 : 8;
    largest = !Needs.EVERY_FIGURE ? largest : quick ? 13 : largest + 2;
    for (int n = 5; n <= largest; n++) {
      assertThat(answersRightly(Contender.parse(name), Task.of(Puzzle.of(n), Goal.BOARDS)))
          .isTrue();
    }
  }

  @Property(seed = "5", tries = 150)
  void noSettingChangesTheAnswer(@ForAll long seed) {
    Random random = new Random(seed);
    Task first = Task.of(randomPuzzle(random), Goal.FIRST);
    List<String> engines = EngineLimitsTest.exactEngines().toList();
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

  /** Returns false if the contender declines or finds nothing, and fails if it answers wrongly. */
  private static boolean answersRightly(Contender contender, Task task) {
    // A neighbourhood search takes long to give up.
    Limits limits = contender.name().contains("lns") ? Limits.NONE.withFailures(2000) : Limits.NONE;
    List<Board> found = new ArrayList<>();
    Outcome outcome;
    try {
      outcome = contender.run(task, limits, found::add);
    } catch (UnsupportedException refused) {
      return false;
    }
    List<Board> expected =
        task.unique() ? ReferenceBoards.unique(task.puzzle()) : ReferenceBoards.of(task.puzzle());
    String what = contender.name() + " on " + task;
    if (task.goal() == Goal.BOARDS) {
      assertThat(found.stream().sorted().toList()).as(what).isEqualTo(expected);
    } else {
      assertThat(found).as(what).isSubsetOf(expected);
    }
    if (task.objective() != null) {
      checkValues(task.objective(), outcome, found, expected, what);
      return outcome.isComplete() || !found.isEmpty();
    }
    if (outcome.reason() == StopReason.GAVE_UP) {
      assertThat(expected.isEmpty() || contender.name().matches("hill-climb(?!.*restarts).*"))
          .as(what)
          .isTrue();
      return false;
    }
    assertThat(outcome.count())
        .as(what)
        .hasValue(task.goal() == Goal.FIRST ? Math.min(1, expected.size()) : expected.size());
    assertThat(found).as(what).hasSize(task.goal() == Goal.COUNT ? 0 : (int) outcome.found());
    return true;
  }

  /** A complete search has its best value for its bound, and no board may beat a bound. */
  private static void checkValues(
      Objective objective, Outcome outcome, List<Board> found, List<Board> all, String what) {
    assertThat(outcome.improvements())
        .as(what)
        .map(Improvement::value)
        .isEqualTo(found.stream().map(board -> Verifier.value(objective, board)).toList());
    assertThat(found.isEmpty() && !all.isEmpty()).as(what).isFalse();
    outcome
        .bound()
        .ifPresent(
            bound ->
                assertThat(all)
                    .as(what)
                    .noneMatch(board -> objective.beats(Verifier.value(objective, board), bound)));
  }

  static List<Board> boards(String name, Task task) {
    List<Board> boards = new ArrayList<>();
    assertThat(Contender.parse(name).run(task, Limits.NONE, boards::add).isComplete()).isTrue();
    return boards;
  }
}
