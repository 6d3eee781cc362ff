package queenslab.ortools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.ortools.Loader;
import com.google.ortools.constraintsolver.Solver;
import com.google.ortools.sat.CpModel;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;

class OrToolsTest {
  private static final Objective STEPS =
      Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.STEPS);

  @Test
  void theCompleteProgramsPrintEveryBoard() {
    assertThat(printedBy(queenslab.ortools.classic.Queens::main))
        .hasSize(92 * 9 + 1)
        .endsWith("92 solutions, 292 failures");
    assertThat(printedBy(queenslab.ortools.cpsat.Queens::main))
        .hasSize(92 * 9 + 2)
        .contains("Q . . . . . . .", "Status: OPTIMAL")
        .anyMatch(line -> line.startsWith("92 solutions, "));
  }

  private static List<String> printedBy(Consumer<String[]> main) {
    PrintStream screen = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      main.accept(new String[0]);
    } finally {
      System.setOut(screen);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  /** Some formulations walk one tree, so it is what they post that tells them apart. */
  @Test
  void eachListingPostsAModelOfItsOwn() {
    Loader.loadNativeLibraries();
    assertThat(Stream.of(queenslab.ortools.classic.model.Formulation.values()))
        .map(
            formulation -> {
              Solver solver = new Solver("");
              formulation.build(solver, 6, false);
              return solver.constraints();
            })
        .doesNotHaveDuplicates();
    assertThat(Stream.of(queenslab.ortools.cpsat.model.Formulation.values()))
        .map(
            formulation -> {
              CpModel model = new CpModel();
              formulation.build(model, 6);
              return model.model().getConstraintsCount();
            })
        .doesNotHaveDuplicates();
  }

  static Stream<Arguments> axes() {
    return Stream.of("cpsat", "ortools-cp")
        .flatMap(
            engine ->
                Contenders.parse(engine).engine().axes().stream()
                    .map(axis -> Arguments.of(engine, axis)));
  }

  /** Any two words of an axis, or a word and none, must search differently. */
  @ParameterizedTest
  @MethodSource("axes")
  void everyWordHasItsEffect(String engine, Axis axis) {
    // What it takes for the axis to make a difference.
    String base =
        engine
            + switch (axis.name()) {
              case "branching" -> ":boolean:input-order";
              case "seed" -> ":random";
              default -> "";
            };
    Stream<String> others =
        axis.spellings().stream()
            .map(word -> word.replace("=K", "=3"))
            .filter(word -> !axis.fallback().equals(Optional.of(word)))
            // These walk the trees of alldiff and dual, and CP-SAT's stock is its default.
            .filter(
                word ->
                    !(engine + ":" + word)
                        .matches("ortools-cp:(pairwise|mixed|boolean)|cpsat:stock"));
    assertThat(
            Stream.concat(Stream.of(base), others.map(word -> base + ":" + word))
                .map(name -> behaviour(name, axis)))
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates();
  }

  private static String behaviour(String name, Axis axis) {
    Task task =
        axis.equals(Axis.LNS) || axis.equals(Axis.LUBY)
            ? Task.best(Puzzle.of(8), STEPS)
            : Task.of(Puzzle.of(7), Goal.BOARDS);
    List<Board> boards = new ArrayList<>();
    Outcome outcome =
        Contender.parse(name)
            .run(
                task,
                Limits.NONE.withFailures(name.startsWith("cpsat") || task.optimizes() ? 1000 : 50),
                boards::add);
    assertThat(outcome.counters()).containsKey("constraints");
    return boards + " " + outcome.counters();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"ortools-cp", "ortools-cp:median", "cpsat", "cpsat:lean", "cpsat:lean:split"})
  void aFailureLimitHoldsAcrossBoards(String name) {
    Outcome outcome =
        Contender.parse(name)
            .run(Task.of(Puzzle.of(9), Goal.COUNT), Limits.NONE.withFailures(200), board -> {});
    assertThat(outcome.reason()).isEqualTo(StopReason.FAILURE_LIMIT);
    if (name.startsWith("cpsat")) {
      assertThat(outcome.counters().get("conflicts")).isBetween(200L, 400L);
    } else {
      assertThat(outcome.counters()).containsEntry("failures", 200L);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bisect", "boolean:squares", "lines", "threads=2", "lns"})
  void sbdsIsRefusedWhereItWouldLoseOrRepeatBoards(String words) {
    assertThatThrownBy(() -> Contender.parse("ortools-cp:sbds:" + words))
        .hasMessageContaining("refused: 'sbds'");
  }

  @Test
  void theSizeOfAModelIsThatOfOnePart() {
    Task task = Task.of(Puzzle.of(6), Goal.FIRST);

    assertThat(Contender.parse("cpsat").run(task).counters())
        .containsEntry("variables", 6L)
        .containsEntry("constraints", 3L);
    assertThat(Contender.parse("cpsat:split").run(task).counters())
        .containsEntry("variables", 6L)
        .containsEntry("constraints", 4L);
    assertThat(Contender.parse("mip").run(task).counters()).containsEntry("variables", 36L);
    assertThat(Contender.parse("ortools-cp").run(task).counters()).containsEntry("constraints", 3L);
  }

  @Test
  void cpSatKeepsANamedOrderOnSeveralThreads() {
    assertThat(
            Contender.parse("cpsat:input-order:threads=2")
                .run(Task.of(Puzzle.of(8), Goal.FIRST))
                .counters())
        .as("only a solve with one worker has counters, and keeps to its order")
        .containsKey("conflicts");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 7, 8, 9, 10})
  void plainLnsReachesTheOptimumOfSeededWeights(int n) {
    for (int seed = 0; seed < 4; seed++) {
      Random random = new Random(seed);
      int[][] weights = new int[n][];
      Arrays.setAll(weights, row -> random.ints(n, 0, 100).toArray());
      Task task = Task.best(Puzzle.of(n), Objective.of(Objective.Direction.MINIMIZE, weights));
      long optimum = Contender.parse("ortools-cp").run(task).best().orElseThrow();
      AtomicBoolean reached = new AtomicBoolean();

      Contender.parse("ortools-cp:lns")
          .run(
              task,
              Limits.NONE.withFailures(200_000).withCancellation(reached::get),
              board ->
                  reached.set(
                      IntStream.range(0, n).map(row -> weights[row][board.column(row)]).sum()
                          == optimum));

      assertThat(reached).as("seed " + seed).isTrue();
    }
  }
}
