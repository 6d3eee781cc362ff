package queenslab.formats.boards;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountParserTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "14200",
        "14,200",
        "Board size? 14200",
        "Enter n (4-20): 14200",
        "Total: 14200",
        "count = 14200",
        "12 queens: 14200 solutions",
        "Q(12) = 14200",
        "12: 14200",
        "Lösungen: 14200",
        "Found 14,200 valid placements in 3 ms.",
        "Total no. of solutions is 14200",
        "The 12-queens problem has 14200 solutions.",
        "Solutions: 14200, nodes: 856189, time: 0.4",
        "Total solutions for 12 queens on a 12x12 board: 14200",
        "\"num_solutions\": 14200",
        "Enter the size of n: Total solutions: 14200",
        "n=12 solutions=14200 nodes=856189"
      })
  void aNumberIsACountIfItStandsAloneOrIsCalledOne(String line) {
    assertThat(CountParser.counts(Line.of(1, "", line)))
        .extracting(Count::value)
        .containsExactly(14200L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Took 3 ms",
        "Total time: 3",
        "Total nodes: 200",
        "Backtrack count: 7",
        "Solution 3",
        "Solution: 3",
        "Solution #3:",
        "Time to find all solutions: 4",
        "An 8x8 board",
        "An 8 x 8 board",
        "8 queens solutions",
        "The first 3 solutions:",
        "Solution 2 found for 8 queens",
        "Solutions for n = 8",
        "Solution number 5",
        "Solutions for 8",
        "Board size: 6",
        "Checked 256 boards",
        "Solutions for board size = 8"
      })
  void noOtherNumberIs(String line) {
    assertThat(CountParser.counts(Line.of(1, "", line))).isEmpty();
  }
}
