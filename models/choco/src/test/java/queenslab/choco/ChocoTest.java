package queenslab.choco;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.loop.monitors.IMonitorContradiction;
import org.chocosolver.solver.search.strategy.selectors.variables.VariableSelector;
import org.chocosolver.solver.variables.IntVar;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.choco.model.Distance;
import queenslab.choco.model.Formulation;
import queenslab.choco.model.Sides;
import queenslab.choco.search.VariableOrder;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Objective;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;

class ChocoTest {
  private static final Objective DISTANCE =
      Objective.of(Objective.Direction.MINIMIZE, Objective.Measure.DISTANCE);

  @Test
  void theCompleteProgramPrintsEveryBoard() {
    PrintStream screen = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      Queens.main(new String[0]);
    } finally {
      System.setOut(screen);
    }
    assertThat(printed.toString(UTF_8).lines())
        .hasSize(92 * 9 + 1)
        .startsWith("Q . . . . . . .")
        .endsWith("92 solutions, 292 failures");
  }

  @ParameterizedTest
  @EnumSource(Formulation.class)
  void aListingHasOneSolutionForEachBoard(Formulation formulation) {
    Model model = new Model();
    formulation.build(model, 7, "FC");
    assertThat(model.getSolver().findAllSolutions()).hasSize(40);
  }

  static Stream<String> axes() {
    return Contenders.parse("choco").engine().axes().stream().map(Axis::name);
  }

  /** Any two words of an axis, or a word and none, must search differently. */
  @ParameterizedTest
  @MethodSource("axes")
  void everyWordHasItsEffect(String name) {
    Axis axis =
        Contenders.parse("choco").engine().axes().stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow();
    // What it takes for the axis to make a difference.
    String base =
        switch (name) {
          case "formulation" -> "choco:dom-wdeg";
          case "branching" -> "choco:boolean";
          case "seed" -> "choco:random";
          default -> "choco";
        };
    Stream<String> others =
        axis.spellings().stream()
            .map(word -> word.replace("=K", "=3"))
            .filter(word -> !axis.fallback().equals(Optional.of(word)));
    assertThat(
            Stream.concat(Stream.of(base), others.map(word -> base + ":" + word))
                .map(contender -> behaviour(contender, name)))
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates();
  }

  private static String behaviour(String contender, String axis) {
    Task task =
        axis.matches("redundancy|restarts|neighbourhoods")
            ? Task.best(Puzzle.of(8), DISTANCE)
            : Task.of(Puzzle.of(8), axis.equals("start") ? Goal.FIRST : Goal.BOARDS);
    List<Board> boards = new ArrayList<>();
    Outcome outcome =
        Contender.parse(contender).run(task, Limits.NONE.withFailures(200), boards::add);
    return boards
        + " "
        + outcome.counters()
        + " "
        + outcome.bound()
        + Contender.parse(contender.replaceAll(":lns.*|:redundant", ""))
            .run(Task.of(Puzzle.of(12), Goal.FIRST))
            .counters();
  }

  @Test
  void domWdegLearnsFromTheDiagonalsAndBreaksTiesByRow() {
    Model model = new Model();
    IntVar[] queen = model.intVarArray("queen", 3, 0, 2, false);
    VariableSelector<IntVar> order = VariableOrder.DOM_WDEG.selector(model, queen, 0);
    assertThat(order.getVariable(queen)).isSameAs(queen[0]);
    Constraint onViews =
        model.allDifferent(
            new IntVar[] {model.offset(queen[1], 1), model.offset(queen[2], 2)}, "FC");
    ((IMonitorContradiction) order)
        .onContradiction(new ContradictionException().set(onViews.getPropagator(0), null, ""));
    assertThat(order.getVariable(queen)).isSameAs(queen[1]);
  }

  @Test
  void aSizeThatTheHeapCannotHoldIsRefusedAtOnce() {
    Assumptions.assumeTrue(Runtime.getRuntime().maxMemory() < 13e9, "this heap holds every size");
    assertThatThrownBy(
            () -> Contender.parse("choco:ac").run(Task.of(Puzzle.of(10_000), Goal.FIRST)))
        .hasMessageContainingAll("needs a heap of about", "--heap 14g", "QUEENS_OPTS=-Xmx14g");
  }

  @Test
  void matchingALargeBoardDoesNotOverflowTheStack() {
    Outcome outcome =
        Contender.parse("choco:stock")
            .run(
                Task.of(Puzzle.of(2000), Goal.FIRST),
                Limits.NONE.withTime(Duration.ofSeconds(2)),
                board -> {});
    assertThat(outcome.reason()).isIn(StopReason.TIME_LIMIT, StopReason.COMPLETE);
  }

  @Test
  void tunedOpensALargeBoard() {
    Puzzle puzzle = Puzzle.of(1200).withQueens(new Square(5, 700)).withBlocked(new Square(0, 0));
    List<Board> boards = new ArrayList<>();
    Outcome outcome =
        Contender.parse("choco:tuned").run(Task.of(puzzle, Goal.FIRST), Limits.NONE, boards::add);
    assertThat(Verifier.check(puzzle, boards.get(0))).isEmpty();
    assertThat(outcome.counters().get("nodes")).isLessThan(1000);
  }

  @Test
  void theRedundantConstraintRulesOutNoBoard() {
    for (int n = 1; n <= 8; n++) {
      Model model = new Model();
      IntVar[] queen = Formulation.ALLDIFF.build(model, n, "FC");
      Sides.boundBySides(model, queen, Distance.distance(model, queen));
      assertThat(model.getSolver().findAllSolutions())
          .hasSize((int) Contender.parse("choco").run(Task.of(Puzzle.of(n), Goal.COUNT)).found());
    }
  }
}
