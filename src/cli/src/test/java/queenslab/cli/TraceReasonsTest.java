package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.tools.trace.Step;
import queenslab.tools.trace.Trace;

class TraceReasonsTest {
  private static final int N = 8;

  @ParameterizedTest
  @ValueSource(
      strings = {"propagate:bc", "propagate:ac", "choco:boolean", "choco:pairwise", "choco:stock"})
  void everyFailureHasAReasonThatItsDomainsBearOut(String name) {
    Trace trace = Trace.of(Contenders.parse(name), Task.of(Puzzle.of(N), Goal.BOARDS), Limits.NONE);
    assertThat(trace.steps().stream().filter(step -> step.kind() == Step.Kind.FAIL))
        .isNotEmpty()
        .allSatisfy(step -> check(step, trace.nodes().get(step.node()).domains()));
  }

  private static void check(Step step, List<Long> domains) {
    String text = step.text();
    if (text.startsWith("fail: no row can take column ")) {
      int column = Integer.parseInt(text.split(" ", -1)[6]) - 1;
      assertThat(domains).allMatch(domain -> (domain >> column & 1) == 0);
      return;
    }
    int slope = text.contains("rising") ? 1 : text.contains("falling") ? -1 : 0;
    IntBinaryOperator line = (row, column) -> column + slope * row;
    long lines =
        step.exhausted().stream()
            .flatMapToInt(
                row ->
                    IntStream.range(0, N)
                        .filter(column -> (domains.get(row) >> column & 1) != 0)
                        .map(column -> line.applyAsInt(row, column)))
            .distinct()
            .count();
    assertThat(lines).as(text).isEqualTo(step.exhausted().size() - 1);
    assertThat(text).contains(lines == 0 ? "has no value left" : "have only " + lines + " ");
  }

  @Test
  void chocoNamesTheConstraintAndAnyVariableThatIsNoQueen() {
    assertThat(Run.queens("trace 8 --all --with choco:dual").out())
        .doesNotContain("cannot fit\n")
        .containsPattern("fail: row \\d has no value left \\(constraint alldifferent\\)")
        .containsPattern("\\(constraint alldifferent, variable rowOf\\[\\d]\\)");
  }
}
