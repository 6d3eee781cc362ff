package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.core.Square;

/** What a trace says in particular cases, most of them of faulty models. */
class TraceTextTest {
  /** Counted from 1, as in the text. */
  private static List<Square> squares(String line) {
    return Pattern.compile("\\((\\d+),(\\d+)\\)")
        .matcher(line)
        .results()
        .map(at -> new Square(Integer.parseInt(at.group(1)), Integer.parseInt(at.group(2))))
        .toList();
  }

  @Test
  void chocoAndPropagateDrawTheSameTree() {
    assertThat(
            Run.queens("trace 6 --all --format dot --with choco")
                .out()
                .replace("choco", "propagate"))
        .isEqualTo(Run.queens("trace 6 --all --format dot --with propagate").out())
        .contains("q1 != 1");
  }

  @Test
  void theTextSaysWhoAttacksAndALargeTreeSaysThatItIsCut() {
    assertThat(Run.queens("trace 4").out())
        .contains(
            "reject (2,1): attacked by (1,1) along its column",
            "reject (2,2): attacked by (1,1) along its diagonal",
            "backtrack from q2 = 3",
            "board: 2 4 1 3");
    Run cut = Run.queens("trace 10 --all --format dot");
    assertThat(cut.exit()).isEqualTo(3);
    assertThat(cut.err()).contains("cut at the limit of 10,000 nodes");
  }

  @Test
  void theGivensAreAStepOfTheirOwn() {
    assertThat(Run.queens("trace 4 --queen 1,2 --block 4,4 --with propagate").out())
        .contains(
            """
            node 1: start
              given: no queen on (4,4)
              given: a queen on (1,2)
              prune (1,1) (1,3) (1,4) (2,1) (2,2) (2,3) (3,2) (3,4) (4,2): attacked by the given queen on (1,2)
              force (2,4): row 2 has one square left
              prune (3,3): attacked by the forced queen on (2,4)
              force (3,1): row 3 has one square left
              prune (4,1): attacked by the forced queen on (3,1)
              force (4,3): row 4 has one square left
                . G . .
                . . . Q
                Q . . .
                . . Q x
            """);
  }

  @Test
  void aRemovalThatOnlyTheModelCanExplainSaysSo() {
    assertThat(Run.queens("trace 6 --all --model", Needs.example("models/HalfTheBoard.java")).out())
        .contains("prune (1,4) (1,5) (1,6): no rule explains this")
        .containsOnlyOnce("no rule");
  }

  @Test
  void aModelIsNeverSaidToPruneAlongTheDiagonalThatItForgot() {
    String text =
        Run.queens("trace 5 --all --model", Needs.example("models/OneDiagonal.java")).out();
    assertThat(text)
        .doesNotContainPattern("(use up|have only) .*falling|every square left|no rule explains");
    List<String> attacks = text.lines().filter(line -> line.contains(": attacked by")).toList();
    assertThat(attacks).hasSizeGreaterThan(30);
    for (String line : attacks) {
      List<Square> squares = squares(line);
      Square queen = squares.get(squares.size() - 1);
      assertThat(squares)
          .as(line)
          .filteredOn(it -> it.row() - it.column() == queen.row() - queen.column())
          .hasSize(1);
    }
  }

  @Test
  void aRowThatHasAValueOffTheBoardIsNotForced(@TempDir Path folder) throws IOException {
    String model = Files.readString(Path.of(Needs.example("models/SpareVariable.java")));
    Path wide = Files.writeString(folder.resolve("Wide.java"), model.replace("0, n - 1", "0, n"));
    String text = Run.queens("trace 4 --all --model", wide).out();
    assertThat(text)
        .contains("invalid board: 1 3 5 2, in which the queen on (3,5) is off the board");
    for (String node : text.split("\nnode ", -1)) {
      Matcher board = Pattern.compile("board: ([\\d ]+)").matcher(node);
      List<String> columns = board.find() ? List.of(board.group(1).split(" ")) : List.of();
      node.lines()
          .filter(line -> line.contains("force (") && !columns.isEmpty())
          .map(line -> squares(line).get(0))
          .forEach(
              queen ->
                  assertThat(columns.get(queen.row() - 1)).as(node).isEqualTo("" + queen.column()));
    }
  }

  @Test
  void forwardCheckingDrawsOnlyThePlacedQueens() {
    assertThat(Run.queens("trace 4 --with textbook:fc").out())
        .contains("    Q . . .\n    . . . Q\n    . o . .\n    . . o .\n");
  }

  @Test
  void ruledOutSquaresAndTheGivensAreExplained() {
    assertThat(Run.queens("trace 6 --queen 1,2 --all --with propagate").out())
        .contains("q2 != 3 rules it out")
        .containsPattern("rule out \\(2,4\\): the search with a queen there is over")
        .doesNotContainPattern("given queen on .*\n  prune nothing");
  }

  @Test
  void aBackjumpIsAnEdgeOfTheGraphWithItsReason() {
    assertThat(Run.queens("trace 6 --with textbook:bj --format dot").out())
        .containsPattern("t0n5 -> t0n4 .style=dashed.*jump back to row 4:.*dead end in row 6");
  }

  @Test
  void chocoNamesTheConstraintAndAnyVariableThatIsNoQueen() {
    assertThat(Run.queens("trace 8 --all --with choco:dual").out())
        .containsPattern("fail: .* \\(constraint alldifferent\\)")
        .containsPattern("\\(constraint alldifferent, variable rowOf\\[\\d]\\)");
  }
}
