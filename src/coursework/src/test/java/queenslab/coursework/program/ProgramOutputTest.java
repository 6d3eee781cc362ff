package queenslab.coursework.program;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.Goal;

/** A program gets no verdict without evidence. A slash stands for a line's end. */
class ProgramOutputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Anzahl 2 | 4 | BOARDS | ^right",
        "Size: 6/Size: 4 | 6 | BOARDS | ^right",
        "Anzahl 3 | 4 | BOARDS | ^NOT.*'Anzahl 3' has a number that is not called a count",
        "Total: 2/Solutions: 3 | 4 | BOARDS | ^NOT.*two counts",
        "Total: 0/2 4 1 3/3 1 4 2 | 4 | BOARDS | ^WRONG.*contradicts its boards",
        "Total: 1/2 4 1 3/3 1 4 2 | 4 | BOARDS | ^WRONG.*contradicts its boards",
        "Solutions: 1/2 4 1 3/Solutions: 2/3 1 4 2 | 4 | BOARDS | ^right",
        "4/1/2 4 1 3/2/3 1 4 2/2 | 4 | BOARDS | ^right",
        "2 4 1 3/3 1 4 2/17 | 4 | BOARDS | ^NOT.*'17' is not the count of its 2 boards",
        "2 4 1 3/3 1 4 2/count = 17 | 4 | BOARDS | ^NOT.*not the count",
        "Total: 2/Unique solutions: 1/2 4 1 3 | 4 | COUNT | ^right",
        "Q.../..../..../..../2 4 1 3 | 4 | FIRST | ^NOT.*may be a step of the search",
        "Initial: 4 3 2 1/Final: 2 4 1 3 | 4 | FIRST | ^NOT.*may be a step of the search",
        "Try 1 3 2 4/Try 2 1 4 3/Got 2 4 1 3/Got 3 1 4 2 | 4 | BOARDS | ^NOT.*may be a step",
        "Starting with the first example/1 3 2 4/2 4 1 3/3 1 4 2 | 4 | BOARDS | ^WRONG",
        "..../..../..../..../2 4 1 3 | 4 | FIRST | ^right",
        "2 4 1 3/..../..../..../.... | 4 | FIRST | ^right",
        "1 3 0 2/..Q./Q.../...Q/.Q../2 0 3 1/.Q../...Q/Q.../..Q. | 4 | BOARDS | ^right",
        "QQ../..../Q.../..Q. | 4 | FIRST | ^WRONG.*row 1 has several queens",
        "4/2/4/1/3 | 4 | FIRST | ^right",
        "4 3 2 1 | 4 | FIRST | ^WRONG",
        "2 4 1 | 4 | FIRST | ^NOT.*fits no board of 4 rows",
        "2 8 1 4 | 4 | FIRST | ^NOT.*fits no board of 4 rows",
        "2 4 1 3/3 1 5 2 | 4 | BOARDS | ^WRONG",
        "bdac/cadb | 4 | BOARDS | ^UNCHECKED.*no board and no count",
        "Enter n: | 4 | BOARDS | ^UNCHECKED.*no board and no count",
        "No solution | 4 | FIRST | ^UNCHECKED",
        "1 ways for 1 queens/0 ways for 2 queens/0 ways for 3 queens/2 ways for 4 queens | 4 |"
            + " BOARDS | ^NOT",
        "1 2 3 4/1 3 2 4/2 4 1 3 | 4 | BOARDS | ^NOT.*may be a step",
        "1 2 3 4/1 3 3 2 | 4 | FIRST | ^WRONG.*share a column",
        "1 3 5 2 4/1 3 5 2 4 | 5 | BOARDS | ^WRONG: it finds 1 board",
        "Solutions: 0 | 4 | FIRST | ^WRONG.*there is no board",
        "Result: 3/Took 17 steps | 4 | BOARDS | ^NOT.*may not count solutions",
        "Result: 3 | 4 | BOARDS | ^WRONG",
        "Q.../..Q./..../.Q.. | 4 | FIRST | ^WRONG.*row 3 has no queen",
        "2 4 1 3/1 1 3 3/3 1 4 2 | 4 | FIRST | ^NOT.*may be a step",
        "Enter n: | 3 | BOARDS | ^right",
        "The possible boards are: | 3 | BOARDS | ^right",
        "?? 0?1 0 0/0 0 0 1/1 0 0 0/0 0 1 0//0 0 1 0/1 0 0 0/0 0 0 1/0 1 0 0 | 4 | BOARDS | ^NOT",
        "1 0 0 0 0/0 0 1 0 0/0 0 0 0 1/0 1 0 0 0/0 0 0 1 0 | 4 | FIRST | ^NOT.*5 values or rows",
        "2 | 4 | FIRST | ^UNCHECKED.*only a board shows that there is one",
        "A solution exists | 4 | FIRST | ^UNCHECKED",
        "n: 0 0 0/0 0 0/0 0 0 | 3 | FIRST | ^right",
        "[0, 1, 2, 3]/[0, 2, 3, 1]/[0, 3, 1, 2]/[1, 3, 0, 2]/[2, 0, 1, 3] | 4 | BOARDS | ^WRONG",
        "False | 3 | FIRST | ^right",
        "[0, 1]/[1, 0] | 2 | BOARDS | ^WRONG",
        "Q../..Q/.Q. | 3 | FIRST | ^WRONG",
        "[['Q']] | 1 | FIRST | ^right",
        "[[0]] | 1 | BOARDS | ^right",
        "0 | 1 | BOARDS | ^UNSUPPORTED"
      })
  void outputIsReadByRuleOrNotAtAll(String output, int n, Goal goal, String verdict) {
    assertThat(Verdicts.of(output.replace('/', '\n'), n, goal)).containsPattern(verdict);
  }
}
