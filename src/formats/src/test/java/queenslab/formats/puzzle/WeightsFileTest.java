package queenslab.formats.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.core.BadInputException;

class WeightsFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "5,-2,0\n7,1,30\n2,2,9",
        "sep=;\n5,0;-2,0;0\n7;1;30\n2;2;9;;\n;;;;\n",
        "5\t\u22122\t0\n7\t1\t3E+01\n2.0\t2\t+9\n",
        "  5  -2   0\n  7   1  30\n  2   2   9\n",
        "\"5\",\"-2\",\"0\"\n\"7\",\"1\",\"30\"\n\"2\",\"2\",\"9\"\n",
        "\"Weights, for 3 queens\",,\n,,\n,a,b,c\ntop,5,-2,0\nmiddle,7,1,30\nlow,2,2,9\nBy hand\n",
        ",0,1,2\n0,5,-2,0\n1,7,1,30\n2,2,2,9\n",
        "5,(2),0,checked\n7,1,30\n2,2,9,not yet\n",
        "1 2 3 \n5 -2 0 \n7 1 30 \n2 2 9 \n",
        "Weights,,,\n5,-2,0,\n7,1,30,\n2,2,9,\n",
        "1,2,3\n5,-2,0\n7,1,30\n2,2,9\n",
        "row,a,b,c\n3,5,-2,0\n2,7,1,30\n1,2,2,9\n",
        "# 3 by 3\n,,5,-2,0\n,,7,1,30\n\n,,2,2,9\n"
      })
  void readsWhatSpreadsheetsSave(String text) {
    assertThat(WeightsFile.parse("f", text))
        .isDeepEqualTo(new int[][] {{5, -2, 0}, {7, 1, 30}, {2, 2, 9}});
  }

  @ParameterizedTest
  @CsvSource({"2500, 1, 2021", "1, 2500, 1", "2010, 2010, 1", "2001, 2001, 2001", "2010, 30, 2002"})
  void anOversizedTableIsRefusedAtTheFirstLineThatShowsIt(int rows, int columns, int line) {
    String table = ("7,".repeat(columns - 1) + "0\n").repeat(rows);

    assertThatThrownBy(() -> WeightsFile.parse("f", table + "\"never closed"))
        .hasMessage(
            "f, line " + line + ": a table of weights may have at most 2,000 rows and columns");
  }

  @Test
  void aSquareTableKeepsNumbersThatLookLikeLabels() {
    assertThat(WeightsFile.parse("f", "0,1,2\n1,5,6\n2,7,8"))
        .isDeepEqualTo(new int[][] {{0, 1, 2}, {1, 5, 6}, {2, 7, 8}});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "5,2\\n3,4\\n6,7 | line 3: the table must be square, but it has 3 rows of 2 weights",
        "5,2\\n\\n3 | line 3: this row has 1 weight, but line 1 has 2",
        "5,2\\n3,4.5 | line 2: weight 2 of this row, '4.5', is not a whole number",
        "1,2,3,\\n4,3,2,\\n1,1,1,\\n0,9,0, | line 1: weight 4 of this row is empty",
        ";1;2;3\\n;4;3;2\\n;1;1;1\\n;0;9;0 | line 1: weight 1 of this row is empty",
        "1,5,6,7\\n2,4,3,2\\n3,1,1,1\\n,,, | line 4: weight 1 of this row is empty",
        "1,5,6,7\\n,,,\\n2,4,3,2\\n3,1,1,1 | line 2: weight 1 of this row is empty",
        "5,2\\n,4 | line 2: weight 1 of this row is empty",
        "5;1,234\\n3;4 | line 1: weight 2 of this row, '1,234', could have thousands or decimals",
        "5,2\\n#N/A,4 | line 2: weight 1 of this row, '#N/A', is not",
        "5,2\\n3,9999999999 | line 2: weight 2",
        "5,2\\n3,\"4 | f",
        "1,2,3,6\\n4,5,6,15\\n7,8,9,24\\n12,15,18,45 | line 4: this row sums up the others",
        "a,1,2,3\\nb,4,5,6\\nMean,2,3,4 | line 3: this row sums up the others",
        "no weights | this is not a CSV"
      })
  void errorsNameTheLineAndTheCause(String text, String message) {
    assertThatThrownBy(() -> WeightsFile.parse("f", text.replace("\\n", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
