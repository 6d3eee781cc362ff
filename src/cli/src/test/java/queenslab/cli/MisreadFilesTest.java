package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.cli.terminal.Terminal;

/** Files from which a reader could drop something and carry on. */
class MisreadFilesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "count --file | banner.dzn | 0 | ^50$",
        "count --file | array1d.dzn | 0 | ^50$",
        "count --file | range.lp | 0 | ^50$",
        "count --file | include.lp | 2 | line 1: '#include' is not supported",
        "solve --all --format columns --file | empty-cells.csv | 0 | ^2 4 1 3(?!\\s+\\d \\d)",
        "count --file | hash-blocks.txt | 0 | ^5$",
        "check | error-cell.csv | 2 | line 2: '#N/A,2,3,4'",
        "check | chess-squares.txt | 1 | line 2: the queens on .* share a rising diagonal",
        "check | numpy.txt | 0 | 1 board: 1 valid",
        "check | column-header.txt | 0 | 1 board: 1 valid",
        "check | serial-column.txt | 0 | 4 boards: 4 valid",
        "check | boards-pandas.csv | 0 | 4 boards: 4 valid",
        "check | digit-grid.txt | 0 | 1 board: 1 valid",
        "check | size-line.txt | 0 | 1 board: 1 valid",
        "check | flat-pairs.txt | 0 | 1 board: 1 valid",
        "check | unset-dump.txt | 0 | 2 boards: 2 valid",
        "check | mixed-sizes.txt | 0 | (?s)for n = 4, 5 and 6.*3 boards: 3 valid",
        "check | markdown-heading.md | 0 | 2 boards: 2 valid",
        "check | boards-empty-cell.csv | 2 | line 1: ',4,6,1,3,5'",
        "check | utf16-big-endian.txt | 0 | 1 board: 1 valid",
        "count --file | stray-byte.dzn | 0 | ^4$",
        "solve --maximize | weights-totals.csv | 2 | line 7: this row sums up the others"
      })
  void everyLineCounts(String command, String file, int exit, String pattern) {
    Run run = Run.queens(command, "src/test/resources/cases/files/" + file);
    assertThat((run.out() + run.err()).strip()).containsPattern(pattern);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1234 | 1 | line 2: the queens",
        "Solution 2: 1-2-3-4 | 1 | line 2: the queens",
        "1 2 3 4 | 1 | line 2: the queens",
        "0 0 0 1 | 1 | line 2: the queen",
        "314 | 2 | line 2: '314' is neither a board nor the count",
        "Total: 3 | 1 | line 2: 'Total: 3' contradicts the file's 1 board",
        "Total: 2 | 0 | 1 board: 1 valid",
        "1Q2/3Q/Q3/2Q1 | 0 | 1 board: 1 valid, 0 invalid, 0 repeated",
        "=====UNKNOWN===== | 2 | line 2"
      })
  void checkTakesNoDamagedBoardForAHeading(String line, int exit, String text) {
    Run run = Run.withInput("2 4 1 3\n" + line, "check -");
    assertThat(run.out() + run.err()).contains(text);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void checkFailsATotalThatIsBelowTheBoards() {
    Run run = Run.withInput("2 4 1 3\n3 1 4 2\nTotal: 1", "check -");
    assertThat(run.out()).contains("line 3: 'Total: 1' contradicts the file's 2 boards");
    assertThat(run.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"2 4 1 3, 0", "4 3 2 1, 1"})
  void checkKeepsItsExitCodeWhenItsReaderLeaves(String board, int exit) {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int symbol) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(board.getBytes(UTF_8)),
            closed,
            OutputStream.nullOutputStream(),
            false,
            false);
    assertThat(Main.run(terminal, "check", "-")).isEqualTo(exit);
  }
}
