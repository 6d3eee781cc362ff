package queenslab.coursework.program;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.results.CellResult;
import queenslab.core.Board;
import queenslab.core.Goal;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.coursework.work.Work;

/** Output in the format that an assignment sets. */
class ContractTest {
  private static final Contract CONTRACT = new Contract(false, false);
  private static final List<List<String>> STYLES =
      List.of(
          List.of(" ", "", ""),
          List.of(", ", "[", "]"),
          List.of(",", "(", ")"),
          List.of("\t", " ", " \r"),
          List.of("  ", "{ ", " }"));

  private static List<int[]> boards(int n, Random random) {
    Task task = Task.of(Puzzle.of(n), Goal.BOARDS);
    CellResult none = CellResult.of(Work.stopped(StopReason.COMPLETE));
    List<int[]> boards =
        new ArrayList<>(
            new AnswerChecker(task, false, () -> false)
                .reference(none).orElseThrow().boards().stream().map(Board::toArray).toList());
    Collections.shuffle(boards, random);
    return boards;
  }

  private static String verdict(int n, List<int[]> boards, Random random) {
    int base = random.nextInt(2);
    List<String> style = STYLES.get(random.nextInt(STYLES.size()));
    StringBuilder text = new StringBuilder();
    for (int[] board : boards) {
      text.append(List.of("", "", "\n", "# 1 2 3 4\n").get(random.nextInt(4)))
          .append(
              IntStream.of(board)
                  .mapToObj(at -> "" + (at + base))
                  .collect(joining(style.get(0), style.get(1), style.get(2) + "\n")));
    }
    return Verdicts.of(CONTRACT, "" + text, Task.of(Puzzle.of(n), Goal.BOARDS));
  }

  @Property(seed = "21", tries = 200)
  void outputThatKeepsTheContractIsRight(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 1 + random.nextInt(7);
    assertThat(verdict(n, boards(n, random), random)).isEqualTo("right");
  }

  @Property(seed = "22", tries = 300)
  void aDamagedMissingOrRepeatedBoardIsWrong(@ForAll long seed) {
    Random random = new Random(seed);
    int n = 4 + random.nextInt(4);
    List<int[]> boards = boards(n, random);
    int row = random.nextInt(n);
    switch (random.nextInt(4)) {
      case 0 -> boards.get(0)[row] = (boards.get(0)[row] + 1 + random.nextInt(n - 1)) % n;
      case 1 -> boards.remove(0);
      case 2 -> boards.add(boards.get(0));
      default -> boards.set(0, boards.get(1));
    }
    assertThat(verdict(n, boards, random)).startsWith("WRONG");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "n? 2 4 1 3/3 1 4 2 | BOARDS | line 1 of its output is not a board of 4 columns: 'n? 2 4 1"
            + " 3'",
        "2 4 1 3/3 1 4 | BOARDS | line 2 of its output is not a board",
        "2 4 1 3/3 1 4 2/2 | BOARDS | line 3 of its output is not a board",
        "2 4 1 9 | FIRST | WRONG: it gives an invalid board",
        "# none | FIRST | WRONG: it says that there is no board",
        "1 3 0 2 | FIRST | right",
        "# count/2 | COUNT | right",
        "2/2 | COUNT | line 2 of its output is not the one number"
      })
  void theFirstLineThatBreaksItIsQuoted(String output, Goal goal, String verdict) {
    assertThat(Verdicts.of(CONTRACT, output.replace('/', '\n'), Task.of(Puzzle.of(4), goal)))
        .contains(verdict);
  }

  @Test
  void aPuzzleFollowsNRowByRow() {
    Puzzle puzzle = Puzzle.of(3).withQueens(new Square(0, 1)).withBlocked(new Square(2, 0));
    assertThat(new Contract(true, false).input(Task.of(puzzle, Goal.BOARDS)))
        .isEqualTo("3\n.Q.\n...\nx..\n");
    assertThat(CONTRACT.input(Task.of(puzzle, Goal.BOARDS))).isEqualTo("3\n");
  }
}
