package queenslab.handwritten.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.Board;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.SearchListener;

/** The textbook's algorithms and measures. */
class TextbookTest {
  @ParameterizedTest
  @CsvSource({
    "bt, 2016, 46752",
    "bj, 1864, 41862",
    "cbj, 1828, 41128",
    "bm, 944, 12308",
    "fc, 964, 13024"
  })
  void makesTheClassicNumberOfChecks(String algorithm, long six, long eight) {
    assertThat(counters("textbook:" + algorithm, 6, Goal.COUNT)).containsEntry("checks", six);
    assertThat(counters("textbook:" + algorithm, 8, Goal.COUNT))
        .containsEntry("checks", eight)
        .containsEntry("depth", 8L)
        .containsEntry("constraints", 28L);
  }

  /** From the table of labelling strategies in the ECLiPSe tutorial. */
  @ParameterizedTest
  @CsvSource({
    "input-order, 15, 103",
    "first-fail, 16, 11",
    "middle-first, 3, 22",
    "middle-out, 0, 1"
  })
  void labellingBacktracksAsOftenAsEclipse(String order, long twelve, long fourteen) {
    assertThat(counters("propagate:d-way:" + order, 12, Goal.FIRST))
        .containsEntry("backtracks", twelve);
    assertThat(counters("propagate:d-way:" + order, 14, Goal.FIRST))
        .containsEntry("backtracks", fourteen);
  }

  @Test
  void refusesWhatWouldBeUnsound() {
    assertThatThrownBy(() -> Contender.parse("textbook:bm:first-fail"))
        .hasMessageContaining("unsound");
    assertThatThrownBy(() -> Contender.parse("propagate:d-way:bisect"))
        .hasMessageContaining("branches two ways");
  }

  @Property(seed = "22", tries = 150)
  void everyAlgorithmFindsTheSameBoardsInAPartOfBacktrackingsTree(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 4 + random.nextInt(5);
    List<Square> squares =
        random
            .ints(1 + random.nextInt(3 * n), 0, n * n)
            .distinct()
            .mapToObj(i -> new Square(i / n, i % n))
            .toList();
    int queens = random.nextInt(2);
    Puzzle puzzle =
        new Puzzle(n, squares.subList(0, queens), squares.subList(queens, squares.size()));
    Task task = Task.of(puzzle, Goal.BOARDS);
    Walk backtrack = Walk.of("backtrack", task);

    assertThat(Walk.of("textbook:bm", task).nodes).isEqualTo(backtrack.nodes);
    assertThat(Walk.of("textbook:bt", task).nodes).isEqualTo(backtrack.nodes);
    for (String order : List.of(":input-order", ":first-fail")) {
      List<String> larger = Walk.of("textbook:bt" + order, task).nodes;
      for (String algorithm : List.of("textbook:bj", "textbook:cbj")) {
        List<String> nodes = Walk.of(algorithm + order, task).nodes;
        assertThat(new HashSet<>(larger).containsAll(nodes)).as(algorithm + order).isTrue();
        larger = nodes;
      }
      for (String name : Contenders.expand("textbook:bt,bj,cbj,fc,mac" + order)) {
        assertThat(Walk.of(name, task).boards).as(name).isEqualTo(backtrack.boards);
      }
      assertThat(Walk.of("propagate:d-way" + order, task).boards).isEqualTo(backtrack.boards);
    }
  }

  @Test
  void aBackjumpNamesItsCulprits() {
    // With queens in columns 1, 3, 5, 2 and 4, the first four attack every square of row 6.
    Task eight = Task.of(Puzzle.of(8), Goal.FIRST);

    assertThat(Walk.of("textbook:bj", eight).jumps).first().isEqualTo("02413 row 5 [0, 1, 2, 3]");
    assertThat(Walk.of("textbook:cbj", eight).jumps).first().isEqualTo("02413 row 5 [0, 1, 2, 3]");
    assertThat(Walk.of("textbook:bt", eight).jumps).isEmpty();
  }

  private static Map<String, Long> counters(String name, int n, Goal goal) {
    return Contender.parse(name).run(Task.of(Puzzle.of(n), goal)).counters();
  }

  /** What a search visits. A node is the path that leads to it. */
  private static final class Walk implements SearchListener {
    final List<String> nodes = new ArrayList<>();
    final List<String> jumps = new ArrayList<>();
    final List<Board> boards = new ArrayList<>();
    private final List<Square> path = new ArrayList<>();

    static Walk of(String name, Task task) {
      Walk walk = new Walk();
      assertThat(Contenders.parse(name).run(task, Limits.NONE, walk.boards::add, walk).isComplete())
          .isTrue();
      walk.boards.sort(null);
      return walk;
    }

    @Override
    public void enter(Square square, boolean placed) {
      path.add(square);
      nodes.add(path.toString());
    }

    @Override
    public void leave() {
      path.remove(path.size() - 1);
    }

    @Override
    public void jump(int row, List<Integer> culprits) {
      jumps.add(
          String.join("", path.stream().map(queen -> "" + queen.column()).toList())
              + " row "
              + row
              + " "
              + culprits);
    }

    @Override
    public void reject(Square square) {}

    @Override
    public void domains(long[] columnsOfRow) {}

    @Override
    public void fail(String blame) {}

    @Override
    public void board(int[] columns) {}
  }
}
