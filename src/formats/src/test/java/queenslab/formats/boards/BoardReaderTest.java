package queenslab.formats.boards;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import queenslab.core.BadInputException;
import queenslab.core.Board;
import queenslab.formats.Mangler;
import queenslab.formats.TextFiles;
import queenslab.formats.export.BoardArt;

class BoardReaderTest {
  private static final BoardReader.Options AUTOMATIC =
      new BoardReader.Options(OptionalInt.empty(), OptionalInt.empty(), false);

  private static final List<String> BOTH_BOARDS_OF_FOUR =
      List.of(
          "\"r1\",\"r2\",\"r3\",\"r4\",\n\"2\",\"4\",\"1\",\"3\",\n3,1,4,2,",
          "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
          "*** Solution #1 ***\nBoard 2/2, time = 0.001 s\n2 4 1 3\n0.000\n3 1 4 2",
          "Size? * Q * *\n* * * Q\nQ * * *\n* * Q *\n\n# # Q #\nQ # # #\n# # # Q\n# Q # #",
          ".Q. \n . Q\nQ . \n .Q.\n\n. Q \nQ. .\n. .Q\n Q .\n",
          "-*--\n---*\n*---\n--*-\n=-=-=-=\nOOXO\nXOOO\nOOOX\nOXOO",
          "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --\n0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0",
          ",Q,,\n,,,Q\nQ,,,\n,,Q,\n\t\tQ\t\t\nQ\t\t\t\t\n\t\t\tQ\t\n\tQ\t\t\t",
          "  1 2 3 4\n"
              + "1 . Q . .\n"
              + "2 . . . Q\n"
              + "3 Q . . .\n"
              + "4 . . Q .\n"
              + "  1 2 3 4\n"
              + "0 0 Q 0\n"
              + "Q 0 0 0\n"
              + "0 0 0 Q\n"
              + "0 Q 0 0",
          "Solution 1: q[0]=1, q[1]=3, q[2]=0, q[3]=2, \nSolution 2: x1 = 2 x2 = 0 x3 = 3 x4 = 1",
          "(0,1) (1,3) (2,0) (3,2)\n0,2 1,0 2,3 3,1",
          "Row 1: column 2\n"
              + "Row 2: column 4\n"
              + "Row 3: column 1\n"
              + "Row 4: column 3\n"
              + "Row 1: column 3\n"
              + "Row 2: column 1\n"
              + "Row 3: column 4\n"
              + "Row 4: column 2",
          "{2: 0, 0: 1, 1: 3, 3: 2}\n{'Q1': 2, 'Q2': 0, 'Q3': 3, 'Q4': 1}",
          "[np.int64(2), np.int64(4), np.int64(1), np.int64(3)]\n"
              + "array([3., 1., 4., 2.], dtype=float32)",
          "2E+00,4.000e+00,1,3\n3142",
          "Queens are at 2 4 1 3\n2. 3 -> 1 -> 4 -> 2",
          "b4 d3 a2 c1\nQa3, Qb1, Qc4, Qd2",
          "[[False, True, False, False], [False, False, False, True], [True, False, False, False],"
              + " [False, False, True, False]]\n"
              + "2024-01-02 10:15:00\n"
              + "3 1 4 2",
          "{\"n\": 4, \"solutions\": [[1, 3, 0, 2], [2, 0, 3, 1]], \"seconds\": 0.5}",
          ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n",
          "4 Queens\r\n"
              + "Solution 1:\r\n"
              + "_ q _ _\r\n"
              + "_ _ _ q\r\n"
              + "q _ _ _\r\n"
              + "_ _ q _\r\n"
              + "Solution 2:\r\n"
              + "_ _ q _\r\n"
              + "q _ _ _\r\n"
              + "_ _ _ q\r\n"
              + "_ q _ _\r\n"
              + "Total: 2\r\n",
          "-♛--\n---♛\n♛---\n--♛-\n----\n··♕·\n♕···\n···♕\n·♕··",
          "+---+---+---+---+\n"
              + "|   | Q |   |   |\n"
              + "+---+---+---+---+\n"
              + "|   |   |   | Q |\n"
              + "| Q |   |   |   |\n"
              + "|   |   | Q |   |\n"
              + "3 1 4 2",
          "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n2Q1/Q3/3Q/1Q2",
          "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d\n3 1 4 2",
          "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0010\n1000\n0001\n0100",
          "[[0 1 0 0]\n"
              + " [0 0 0 1]\n"
              + " [1 0 0 0]\n"
              + " [0 0 1 0]]\n"
              + "[| 0, 0, 1, 0 | 1, 0, 0, 0 | 0, 0, 0, 1 | 0, 1, 0, 0 |]",
          "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
          "[\n"
              + "  [\n"
              + "    \".Q..\",\n"
              + "    \"...Q\",\n"
              + "    \"Q...\",\n"
              + "    \"..Q.\"\n"
              + "  ],\n"
              + "  ['..Q.', 'Q...', '...Q', '.Q..']\n"
              + "]",
          "[['.', 'Q', '.', '.'], ['.', '.', '.', 'Q'], ['Q', '.', '.', '.'], ['.', '.', 'Q',"
              + " '.']]\n"
              + "(2, 0, 3, 1)",
          "[(1, 3, 0, 2), (2, 0, 3, 1)]",
          "```text\n2.0,4.0,1.0,3.00\n\u001b[32m3 1 4 2\u001b[0m\n```",
          "[(0, 1), (1, 3), (2, 0), (3, 2)]\n[(1, 0), (0, 2), (2, 3), (3, 1)]",
          "1Q2/3Q/Q3/2Q1 w - - 0 1\n2Q1/Q3/3Q/1Q2 w - - 0 1",
          "row1;row2;row3;row4\n2;4;1;3\n;;;\n3;1;4;2",
          "Solutions (n = 4)\nSolution 1: 1\t3\t0\t2\n2) 2,0,3,1\n2",
          "q = [2, 4, 1, 3];\n"
              + "----------\n"
              + "q = array1d(1..4, [3, 1, 4, 2]);\n"
              + "----------\n"
              + "==========\n"
              + "% time elapsed: 0.1 s",
          "q = [1: 2, 2: 4, 3: 1, 4: 3];\n----------\nq = [0: 3, 1: 1, 2: 4, 3: 2];\n");

  @ParameterizedTest
  @FieldSource("BOTH_BOARDS_OF_FOUR")
  void readsWhatPeopleHave(String text) {
    for (String charset : List.of("UTF-8", "x-UTF-16LE-BOM", "UTF-16")) {
      assertThat(read(text.getBytes(Charset.forName(charset)), AUTOMATIC))
          .extracting(WrittenBoard::board)
          .containsExactly(Board.of(1, 3, 0, 2), Board.of(2, 0, 3, 1));
    }
  }

  @Test
  void optionsOverrideTheBaseAndTheOrientation() {
    byte[] text = "2 4 1 3".getBytes(UTF_8);
    assertThat(
            read(text, new BoardReader.Options(OptionalInt.empty(), OptionalInt.of(0), false))
                .get(0)
                .board())
        .isEqualTo(Board.of(2, 4, 1, 3));
    assertThat(
            read(text, new BoardReader.Options(OptionalInt.empty(), OptionalInt.empty(), true))
                .get(0)
                .board())
        .isEqualTo(Board.of(2, 0, 3, 1));
  }

  @Test
  void oneBoardMayBeLongerThanTheSample() {
    int n = 180_000;
    Board board = Board.of(IntStream.range(0, n).map(row -> (2 * row + 1) % (n + 1)).toArray());
    assertThat(read(board.toString().getBytes(UTF_8), AUTOMATIC))
        .singleElement()
        .matches(written -> written.valid() && written.board().equals(board));
  }

  @Test
  void zerosThatStartEveryRowAreCells() {
    assertThat(read("0 Q 0 0\n0 0 0 Q\n0 0 Q 0\nQ 0 0 0".getBytes(UTF_8), AUTOMATIC))
        .extracting(WrittenBoard::board)
        .containsExactly(Board.of(1, 3, 2, 0));
  }

  @Test
  void aRowWithTwoQueensIsADefectOnItsLine() {
    WrittenBoard board = read("title\n.Q..\nQ..Q\nQ...\n..Q.".getBytes(UTF_8), AUTOMATIC).get(0);
    assertThat(board.defect()).contains("the queens on (2,1) and (2,4) share a row");
    assertThat(board.line()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 3 0 2\\n3 1 4 2 | line 1: this board counts from 0, but others from 1",
        "2 4 1 3\\n3 1 y 2 | line 2: '3 1 y 2' is like part of a board",
        "2 4 1 3\\n3 1 4.05 2 | line 2",
        "2,4,1,3\\n#N/A,2,3,4 | line 2: '#N/A,2,3,4' is like",
        "2,4,1,3\\n2,4,,1,3 | line 2",
        "2,4,1,3\\n3,one,four,2 | line 2",
        "1,2,3,4\\n2,4,1,3 | line 1: '1,2,3,4' may be a header or an invalid board",
        "2 8 1 4 | line 1",
        "0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0 | line 1: this is like a whole grid on one line",
        "[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]\\n[0,0,1,0,1,0,0,0,0,0,0,1,0,1,0,1] | a whole grid",
        "[[2, 4, 1, 3], ... 9 more items] | left out",
        "[[2 4 1 3]\\n ...\\n [3 1 4 2]] | left out",
        "a1 b9 c3 d4 | line 1",
        "2 4 1 3\\n.Q.z | line 2",
        "-+**\\n+--*\\n*+--\\n-*++ | line 1",
        ".Q..\\n...Q | line 1: '.Q..' is like part of a board",
        "q = [2, 4, 1, 3]\\nd = [3, 3, 1, 1]\\nq = [3, 1, 4, 2] | line 2: this is invalid, but",
        "[[2, 4, 1, 3], [3, 1 | cut short",
        "[[[[[[[[[[[[[[[[[[[[1, 2 | cut short"
      })
  void refusesWhatItWouldHaveToGuess(String text, String message) {
    assertThatThrownBy(() -> read(text.replace("\\n", "\n").getBytes(UTF_8), AUTOMATIC))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void anOversizedGridIsRefusedAtItsFirstRow() {
    byte[] row = ("Q" + " .".repeat(5000) + "\n").getBytes(UTF_8);

    assertThatThrownBy(() -> read(row, AUTOMATIC))
        .hasMessage("f, line 1: a drawn board may have at most 5,000 rows and columns");
  }

  @Property(seed = "3", tries = 100)
  void permutationsSurviveEveryForm(@ForAll @IntRange(min = 4, max = 30) int n, @ForAll long seed) {
    List<Integer> columns = new ArrayList<>(IntStream.range(0, n).boxed().toList());
    Collections.shuffle(columns, new Random(seed));
    Board board = Board.of(columns.stream().mapToInt(column -> column).toArray());
    for (String text :
        List.of(
            board.toString(),
            columns.toString(),
            BoardArt.text(BoardArt.rows(board), " "),
            BoardArt.rows(board).stream().collect(joining("','", "[['", "']]")))) {
      assertThat(read(text.getBytes(UTF_8), AUTOMATIC))
          .extracting(WrittenBoard::board)
          .containsExactly(board);
    }
  }

  @Property(seed = "4", tries = 1000)
  void mangledFilesAreReadOrRefusedByLine(@ForAll long seed) {
    Random random = new Random(seed);
    String text =
        Mangler.mangle(BOTH_BOARDS_OF_FOUR.get(random.nextInt(BOTH_BOARDS_OF_FOUR.size())), random);
    try {
      assertThat(read(text.getBytes(UTF_8), AUTOMATIC))
          .allMatch(written -> written.board().size() > 0 && written.line() > 0);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("f, line ");
    }
  }

  /** A slip in one board may make it invalid or unreadable, but it never goes missing. */
  @Property(seed = "5", tries = 600)
  void aDamagedBoardNeverPassesUnnoticed(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> boards =
        List.of(
            "2 4 6 1 3 5",
            "2,4,6,1,3,5",
            "Solution 2: 2 4 6 1 3 5",
            "[2, 4, 6, 1, 3, 5]",
            "(1,2) (2,4) (3,6) (4,1) (5,3) (6,5)",
            "b6 d5 f4 a3 c2 e1",
            ".Q....\n...Q..\n.....Q\nQ.....\n..Q...\n....Q.");
    String text = "3 6 2 5 1 4\n" + Mangler.slip(boards.get(random.nextInt(boards.size())), random);
    try {
      assertThat(read(text.getBytes(UTF_8), AUTOMATIC)).as(text).hasSizeGreaterThan(1);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("f, line ");
    }
  }

  private static List<WrittenBoard> read(byte[] bytes, BoardReader.Options options) {
    List<WrittenBoard> boards = new ArrayList<>();
    try {
      BoardReader.read(
          "f", TextFiles.decode(new ByteArrayInputStream(bytes)), options, boards::add);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return boards;
  }
}
