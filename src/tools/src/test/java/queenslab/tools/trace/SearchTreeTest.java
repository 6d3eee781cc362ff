package queenslab.tools.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;

class SearchTreeTest {
  @Property(seed = "6", tries = 25)
  void contendersWhoseTreesHaveOneNameWalkOneTree(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 6 + random.nextInt(4);
    Puzzle puzzle =
        new Puzzle(
            n,
            List.of(),
            random
                .ints(random.nextInt(2 * n), 0, n * n)
                .mapToObj(i -> new Square(i / n, i % n))
                .toList());
    Task task = Task.of(puzzle, random.nextBoolean() ? Goal.FIRST : Goal.COUNT);
    String orders =
        (random.nextBoolean() ? ":first-fail" : ":input-order")
            + (random.nextBoolean() ? ":min" : ":median");
    Map<String, Map<String, Long>> counters = new HashMap<>();
    for (String sweep :
        List.of(
            "propagate:fc,bc,ac",
            "choco:ac",
            "choco,ortools-cp:alldiff,mixed,dual:fc,bc",
            "choco,ortools-cp:pairwise,boolean")) {
      for (String name : Contenders.expand(sweep + orders)) {
        EngineContender contender = Contenders.parse(name);
        Map<String, Long> own = new HashMap<>(contender.run(task).counters());
        own.keySet().retainAll(List.of("nodes", "failures"));
        assertThat(own)
            .as(name + " on " + task)
            .isEqualTo(
                counters.computeIfAbsent(
                    contender.plan(task).tree().name().orElseThrow(), tree -> own));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "backtrack",
        "backtrack:sets",
        "backtrack:grid",
        "backtrack:bits",
        "propagate",
        "propagate:ac:median",
        "propagate:d-way",
        "textbook:bj",
        "textbook:cbj",
        "textbook:bm",
        "textbook:fc",
        "textbook:mac:first-fail",
        "choco",
        "choco:bc:lex",
        "choco:boolean",
        "choco:stock"
      })
  void aTraceHasTheTotalsOfAnUntracedRun(String name) {
    for (Puzzle puzzle :
        List.of(Puzzle.of(3), Puzzle.of(8), Puzzle.of(8).withQueens(new Square(2, 1)))) {
      for (Goal goal : List.of(Goal.FIRST, Goal.BOARDS)) {
        Trace trace = Trace.of(Contenders.parse(name), Task.of(puzzle, goal), Limits.NONE);
        assertThat(Contender.parse(name).run(Task.of(puzzle, goal)).counters())
            .containsEntry("nodes", (long) trace.nodes().size())
            .containsEntry("failures", trace.count(Step.Kind.FAIL));
      }
    }
  }
}
