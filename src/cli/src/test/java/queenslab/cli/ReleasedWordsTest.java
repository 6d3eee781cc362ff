package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;

/**
 * Each word of release 072d52f keeps its expanded name, its tree and its counters. Two are not held
 * to that release's counters: dom-wdeg, which missed the diagonals' failures, and bitboard, which
 * is whatever search is fastest.
 */
class ReleasedWordsTest {
  private static final List<String> LATER_COUNTERS =
      List.of("steps", "depth", "propagations", "variables", "constraints");
  private static final Map<String, Puzzle> PUZZLES =
      Map.of(
          "8", Puzzle.of(8),
          "12", Puzzle.of(12),
          "7 blocked", Puzzle.of(7).withBlocked(new Square(0, 0), new Square(0, 6)));

  @ParameterizedTest(name = "{0} on {1}")
  @CsvFileSource(resources = "/release/words.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aWordDoesWhatItDid(
      String name,
      String puzzle,
      String goal,
      String expanded,
      String resolved,
      String tree,
      String counters) {
    EngineContender contender = Contenders.parse(name);
    Task task = Task.of(PUZZLES.get(puzzle), Goal.valueOf(goal.toUpperCase(Locale.ROOT)));
    assertThat(contender.expandedName()).isEqualTo(expanded);
    if (resolved.equals("refused")) {
      assertThatThrownBy(() -> contender.run(task)).isInstanceOf(BadInputException.class);
      return;
    }
    assertThat(contender.resolvedName(task)).isEqualTo(resolved);
    assertThat(contender.plan(task).tree().name().orElse("-")).isEqualTo(tree);
    if (!counters.equals("-")) {
      Map<String, Long> released = new TreeMap<>(contender.run(task).counters());
      released.keySet().removeIf(counter -> LATER_COUNTERS.stream().anyMatch(counter::startsWith));
      released
          .keySet()
          .removeIf(counter -> counter.equals("restarts") && !counters.contains(counter));
      assertThat(released).hasToString(counters);
    }
  }
}
