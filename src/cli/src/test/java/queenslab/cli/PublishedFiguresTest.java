package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.check.PublishedCounts;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.Verifier;
import queenslab.core.internal.engine.Contenders;
import queenslab.formats.puzzle.PuzzleFiles;

/** Reproduces published figures, which are read from ../shared. */
class PublishedFiguresTest {
  @Test
  void scanWalksThePublishedTree() {
    for (List<String> row : Needs.sharedRows("reference/known-counts.tsv").subList(0, 12)) {
      Puzzle puzzle = Puzzle.of(Integer.parseInt(row.get(0)));
      assertThat(Contender.parse("backtrack:scan").run(Task.of(puzzle, Goal.COUNT)).counters())
          .containsEntry("nodes", Long.valueOf(row.get(5)));
      assertThat(Contender.parse("backtrack:scan").run(Task.of(puzzle, Goal.FIRST)).counters())
          .containsEntry("squares", Long.valueOf(row.get(6)));
    }
  }

  @Test
  void theShippedCountsAreThePublishedOnesAndBitboardFindsThem() {
    for (List<String> row : Needs.sharedRows("reference/known-counts.tsv")) {
      int n = Integer.parseInt(row.get(0));
      for (boolean unique : new boolean[] {false, true}) {
        assertThat(PublishedCounts.of(n, unique)).hasValue(Long.parseLong(row.get(unique ? 2 : 1)));
        if (n <= (Needs.EVERY_FIGURE ? 16 : 14)) {
          assertThat(Run.queens("count " + n + (unique ? " --unique" : "")).out())
              .isEqualTo(row.get(unique ? 2 : 1) + "\n");
        }
      }
    }
  }

  @Test
  void theTextbookMakesTheReferencesChecks() {
    List<String> algorithms = Contenders.expand("textbook:bt,bj,cbj,bm,fc");
    for (List<String> row : Needs.sharedRows("reference/checks.tsv")) {
      Task task = Task.of(Puzzle.of(Integer.parseInt(row.get(0))), Goal.COUNT);
      assertThat(algorithms)
          .map(name -> Contender.parse(name).run(task).counters().get("checks").toString())
          .isEqualTo(row.subList(1, row.size()));
    }
  }

  @Test
  void labellingBacktracksAsOftenAsEclipse() {
    for (List<String> row : Needs.sharedRows("reference/backtracks.tsv")) {
      Task task = Task.of(Puzzle.of(Integer.parseInt(row.get(1))), Goal.FIRST);
      assertThat(Contender.parse("propagate:d-way:" + row.get(0)).run(task).counters())
          .as(row.toString())
          .containsEntry("backtracks", Long.valueOf(row.get(2)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"choco", "propagate", "ortools-cp"})
  void failsAsOftenAsPublished(String engine) {
    for (List<String> row : Needs.sharedRows("reference/search-failures.tsv")) {
      boolean slow = Long.parseLong(row.get(5)) > 2000;
      if (!(engine.equals("ortools-cp") && row.get(2).equals("ac"))
          && (!slow || Needs.EVERY_FIGURE)) {
        Task task =
            Task.of(
                Puzzle.of(Integer.parseInt(row.get(1))),
                Goal.valueOf(row.get(0).toUpperCase(Locale.ROOT)));
        Outcome outcome =
            Contender.parse(engine + ":" + String.join(":", row.subList(2, 5))).run(task);
        assertThat(outcome.counters())
            .as(row.toString())
            .containsEntry("failures", Long.valueOf(row.get(5)));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"choco", "propagate", "ortools-cp"})
  void failsAsOftenAsGecode(String engine) {
    int[] sizes = {8, 9, 10, 8, 12, 16, 20};
    for (List<String> row : Needs.sharedRows("reference/heuristics.tsv")) {
      Contender contender = Contender.parse(engine + ":" + row.get(0) + ":" + row.get(1));
      for (int column = 0; column < sizes.length; column++) {
        long failures = Long.parseLong(row.get(2 + column));
        if (failures < 6000 || Needs.EVERY_FIGURE) {
          assertThat(
                  contender
                      .run(Task.of(Puzzle.of(sizes[column]), column < 3 ? Goal.COUNT : Goal.FIRST))
                      .counters())
              .as(row + ", column " + column)
              .containsEntry("failures", failures);
        }
      }
    }
  }

  /** The larger blocked puzzles take bitboard seconds, and a solver minutes. */
  @Test
  void enginesGiveCsplibsVerdicts() {
    List<List<String>> rows = Needs.sharedRows("csplib/verdicts.tsv");
    for (List<String> row : rows) {
      boolean completion = row.get(0).startsWith("completion");
      if (completion || Integer.parseInt(row.get(1)) <= 28 || Needs.EVERY_FIGURE) {
        OptionalInt size =
            row.get(2).isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(Integer.parseInt(row.get(2)));
        Puzzle puzzle = PuzzleFiles.read(Needs.shared("csplib/" + row.get(0)), size).puzzle();
        boolean sampled =
            row.get(1).matches("10|28") && (rows.indexOf(row) % 5 == 0 || Needs.EVERY_FIGURE);
        for (String name :
            Contenders.expand(
                completion || sampled ? "bitboard,choco,cpsat,ortools-cp" : "bitboard")) {
          assertThat(EngineContractTest.boards(name, Task.of(puzzle, Goal.FIRST)))
              .as(name + " on " + row)
              .hasSize(Boolean.parseBoolean(row.get(3)) ? 1 : 0)
              .allMatch(board -> Verifier.check(puzzle, board).isEmpty());
        }
      }
    }
  }
}
