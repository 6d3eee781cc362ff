package queenslab.formats.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.formats.Mangler;

class PuzzleFilesTest {
  private static final Puzzle BLOCKED =
      Puzzle.of(4).withBlocked(new Square(0, 1), new Square(2, 3));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "letting n = 4\nletting blocks = [[1,2],\n[3,4],\n]",
        "language ESSENCE' 1.0\n$ a comment\nletting n be 4\nletting blocks be [[3,4],[1,2]]",
        "% data\nn = 4;\nrow = [1, 3];\n/* and */ col = [2, 4];",
        "n = 4;\nm = 2;\nrow = [1, 3];\ncol = [2, 4];",
        "letting n = 4\nletting blocks = [[1,2], [3,4]]\nletting numBlocks be 2",
        "board(1..4). block(1,2).\nblock(3, 4).",
        "#const n=4.\nboard(1..n).\nblock(1,2). block(3,4).",
        "board(1). board(2). board(3). board(4). block(1,2). block(3,4).",
        "My puzzle\n\n. x . .\n. . . .\n. . . x\n. . . .\n",
        "-x--\n----\n---x\n----\n",
        "+-+-+-+-+\n| |x| | |\n| | | | |\n| | | |x|\n| | | | |\n+-+-+-+-+\n",
        "n = 4;\n%*** blocks ***\nrow = array1d(1..2, [1, 3]);\ncol = [1: 2, 2: 4];",
        "int: n = 4; blocks = [| 1, 2 | 3, 4, |];",
        "n = 4; blocks = array2d(1..2, 1..2, [1, 2, 3, 4]); row = array1d({}, []); col = [];",
        "letting n = 4\nletting blocks = [[1,2; int(1..2)], [3,4; int(1..2)]; int(1..)]",
        "board(1..n). block(1,n/2; n-1,(4..k;5..1)). #const n=4. #const k=n.\n#show block/2.",
        "%* a %* b *% block(1,1). % *%\nblock(2,2). *% board(4). block(1,2). block(3,4).",
        "/*\n. x . .\n*/ n = 4; blocks = [(1, 2), (3, 4)];",
        "# blocked\n. # . .  # first\n. . . .\n. . . #\n. . . .",
        "My puzzle,,,\n,x,,\n,,,\n,,,x\n,,,\n",
        "-#--\n----\n---#\n----",
        "  1 2 3 4\n1 . x . .\n2 . . . .\n3 . . . x\n4 . . . .",
        ".,x,.,.,,\n.,.,.,.,,\n.,.,.,x,,\n.,.,.,.,,\n,,,,,",
        "1x2/4/3x/4"
      })
  void readsEveryFormOfTheSamePuzzle(String text) {
    assertThat(parse(text)).isEqualTo(BLOCKED);
  }

  @Test
  void placedQueensCountFromZeroAndFenStartsAtTheTop() {
    Puzzle nauck = Puzzle.of(8).withQueens(new Square(4, 1), new Square(3, 3));
    assertThat(parse("letting n = 8\nletting init = [[4, 1], [3, 3]]")).isEqualTo(nauck);
    assertThat(parse("8/8/8/3Q4/1Q6/8/8/8 w - - 0 1")).isEqualTo(nauck);
  }

  @Test
  void takesTheFirstDiagonals() {
    String text = "n = 3\nnumdiags = 2\ndiags = [[1, 1], [0, 0]]";
    assertThat(PuzzleFiles.parse("f", text, OptionalInt.of(1)).puzzle().blocked())
        .containsExactly(new Square(0, 1), new Square(1, 0));
    assertThat(parse(text).blocked())
        .containsExactly(new Square(0, 1), new Square(0, 2), new Square(1, 0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsWindowsFiles(String charset, @TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("p"),
            "\uFEFF·x··\r\n····\r\n···x\r\n····\r\n",
            Charset.forName(charset));
    assertThat(PuzzleFiles.read(file, OptionalInt.empty()).puzzle()).isEqualTo(BLOCKED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "n = 4\\nqueens = [1] | f, line 2: unknown statement 'queens'",
        "n = 4\\nm = 3\\nblocks = [[1,1]] | f, line 2: unknown statement 'm'",
        "n = 4\\nm = 0 | f, line 2: unknown statement 'm'",
        "n = 4\\nblocks = [[1,1],\\n[0,2]] | f, line 3: row 0 is out of range",
        "n = 4\\nblocks = [[1,1], | f, line 2: expected '[', but the file ends",
        "n = 4\\nblocks = [[[[1]]]] | f, line 2: expected a whole number",
        "n = 4\\nn = 5 | f, line 2: 'n' is given twice",
        "n = 99999999999 | f, line 1: the number",
        "n = 4; row = [1]; col = [] | 'row' has 1 number but 'col' has 0",
        "board(1). board(3). | the board facts skip 2",
        ".Q..\\n...\\n | f, line 2: this row is not 4 squares wide",
        ".Q..\\n....\\n | ends after 2 rows",
        "board(4).\\n"
            + "%*** top ***\\n"
            + "block(1,2). | line 2: the comment that starts with %* is never closed",
        "n = 4;\\n/* row = [1]; | line 2: the comment that starts with /* is never closed",
        "n = 4; row = array1d(1..3, [1]); | the indexes are for 3 elements, but there are 1",
        "n = 4; row = [1: 1, 3: 2]; | the index 3 is out of turn",
        "board(4). block(1,k). #const k=k+1. | 'k' has no #const",
        "board(4). block(1,1/0). | divides by zero",
        "board(4). block(1..99999,1..99999). | past the limit",
        "board(4). block(1,1) :- a. | expected '.'",
        "board(4). #program later. block(1,1). | expected 'base'",
        "..\\n..\\nblock(1,1). | line 3",
        ",,\\n,Q,\\n,,\\n,, | line 4: the board is 3 wide, so it ends before",
        "4/4/4/K3 w | the piece 'K'"
      })
  void errorsNameTheLineAndTheCause(String text, String message) {
    assertThatThrownBy(() -> parse(text.replace("\\n", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"5001, 2, 2", "3, 5001, 5002"})
  void anOversizedDrawingIsRefusedAtTheFirstLineThatShowsIt(int width, int rows, int line) {
    String grid = (".".repeat(width) + "\n").repeat(rows);

    assertThatThrownBy(() -> parse("A title\n" + grid + "1, 2, 3"))
        .hasMessage("f, line " + line + ": a drawn board may have at most 5,000 rows and columns");
  }

  @Property(seed = "1", tries = 60)
  void generatedPuzzlesReadBackAndRepeat(
      @ForAll Generator kind,
      @ForAll @IntRange(min = 6, max = 20) int n,
      @ForAll @IntRange(max = 4) int givens,
      @ForAll long seed) {
    String text = kind.generate(n, givens, seed);
    Puzzle puzzle = parse(text);
    assertThat(text).isEqualTo(kind.generate(n, givens, seed));
    assertThat(puzzle.size()).isEqualTo(n);
    assertThat(puzzle.queens()).hasSize(kind == Generator.COMPLETION ? givens : 0);
    assertThat(puzzle.blocked().size())
        .isBetween(
            kind == Generator.BLOCKED ? givens : 0,
            kind == Generator.DIAGONALS ? givens * n : givens);
  }

  @Property(seed = "2", tries = 600)
  void mangledFilesAreReadOrRefusedByName(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> samples =
        List.of(
            Generator.values()[random.nextInt(3)].generate(6, 3, 1),
            "board(1..4).\nblock(1,2).",
            ".Qx.\n....\n..x.\n....",
            "4/1Q2/4/4 w - - 0 1");
    try {
      assertThat(parse(Mangler.mangle(samples.get(random.nextInt(samples.size())), random)).size())
          .isPositive();
    } catch (BadInputException e) {
      assertThat(e).hasMessageMatching("(?s)f(, line \\d+)?: .*");
    }
  }

  private static Puzzle parse(String text) {
    return PuzzleFiles.parse("f", text, OptionalInt.empty()).puzzle();
  }
}
