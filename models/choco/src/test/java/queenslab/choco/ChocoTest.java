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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.exception.ContradictionException;
import org.chocosolver.solver.search.strategy.Search;
import org.chocosolver.solver.search.strategy.decision.Decision;
import org.chocosolver.solver.search.strategy.selectors.values.IntDomainMin;
import org.chocosolver.solver.search.strategy.strategy.AbstractStrategy;
import org.chocosolver.solver.variables.BoolVar;
import org.chocosolver.solver.variables.IntVar;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.choco.model.Distance;
import queenslab.choco.model.Formulation;
import queenslab.choco.model.Sides;
import queenslab.choco.search.ValueOrder;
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
                || contender.matches(".*(streamlined|activity|lds)")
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
        + Contender.parse(contender.replaceAll(":lns.*|:redundant|:streamlined", ""))
            .run(Task.of(Puzzle.of(12), Goal.FIRST))
            .counters();
  }

  @Test
  void domWdegLearnsFromTheDiagonalsAndBreaksTiesByRow() {
    Model model = new Model();
    IntVar[] queen = model.intVarArray("queen", 3, 0, 2, false);
    AbstractStrategy<IntVar> search =
        VariableOrder.DOM_WDEG.search(
            model, queen, new IntDomainMin(), ValueOrder.MIN.operator(), 0);
    assertThat(search.getDecision().getDecisionVariable()).isSameAs(queen[0]);
    Constraint onViews =
        model.allDifferent(
            new IntVar[] {model.offset(queen[1], 1), model.offset(queen[2], 2)}, "FC");
    model
        .getSolver()
        .getSearchMonitors()
        .onContradiction(new ContradictionException().set(onViews.getPropagator(0), null, ""));
    assertThat(search.getDecision().getDecisionVariable()).isSameAs(queen[1]);
  }

  /** A reified constraint is switched on late, and its negation relies on isEntailed alone. */
  @ParameterizedTest
  @CsvSource({"1, 10", "0, 3115"})
  void theGlobalConstraintCanBeReified(int holds, int solutions) {
    Model model = new Model();
    IntVar[] queen = Formulation.GLOBAL.build(model, 5, "FC");
    Constraint queens = model.getCstrs()[0];
    model.unpost(queens);
    BoolVar truth = queens.reify();
    model
        .getSolver()
        .setSearch(Search.inputOrderLBSearch(queen[0], truth), Search.inputOrderLBSearch(queen));
    assertThat(model.getSolver().findAllSolutions())
        .filteredOn(solution -> solution.getIntVal(truth) == holds)
        .hasSize(solutions);
  }

  @Test
  void tablesAreArcConsistent() throws ContradictionException {
    Model model = new Model();
    IntVar[] queen = Formulation.TABLE.build(model, 6, "FC");
    model.member(queen[0], new int[] {1, 2}).post();
    model.getSolver().propagate();
    // Columns 1 and 2 of the next row attack both of those squares, though no queen is placed.
    assertThat(queen[1].stream().toArray()).containsExactly(0, 3, 4, 5);
  }

  @Test
  void linesBranchesOnAColumnThatIsShorterThanEveryRow() throws ContradictionException {
    Model model = new Model();
    IntVar[] queen = Formulation.ALLDIFF.build(model, 6, "FC");
    IntStream.of(0, 1, 2, 4).forEach(row -> model.arithm(queen[row], "!=", 2).post());
    model.getSolver().propagate();
    Decision<IntVar> first =
        VariableOrder.LINES
            .search(model, queen, new IntDomainMin(), ValueOrder.MIN.operator(), 0)
            .getDecision();
    assertThat(first.getDecisionVariable()).isSameAs(queen[3]);
    assertThat(first.getDecisionValue()).isEqualTo(2);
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
