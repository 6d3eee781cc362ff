package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.queens;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
  @ParameterizedTest
  @ValueSource(strings = {"8", "8\n", "\n 8 \r\n", "\uFEFF8\r\n"})
  void countReadsTheSizeAsAJudgeGivesIt(String input) {
    assertThat(Run.withInput(input, "count")).isEqualTo(new Run(0, "92\n", ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve 4 --all --format leetcode |"
            + " [[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]",
        "solve 1 --all --format leetcode | [[\"Q\"]]",
        "solve 3 --all --format leetcode | []",
        "solve 8 --format columns | 1 5 8 6 3 7 2 4",
        "solve 12 --format columns | 1 3 5 8 10 12 6 11 2 7 9 4",
        "solve 4 --format fen | 1Q2/3Q/Q3/2Q1 w - - 0 1",
        "count 8 --queen b4 --queen d5 | 2",
        "count 8 --queen 5,2 --queen 4,4 --with cpsat | 2",
        "count 8 --unique --with choco:lex | 12",
        "count 9 --unique --with propagate --threads 2 | 46",
        "count 8 --queen a1 --unique | 2",
        "count 8 --block a1 | 88"
      })
  void printsTheAnswerAlone(String line, String answer) {
    Run run = queens(line);
    assertThat(run.out()).isEqualTo(answer + "\n");
    assertThat(run.exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "count | standard input is empty",
        "count 0 | positive whole number",
        "count -3 | positive whole number",
        "count 8.5 | positive whole number",
        "count 99999999999999999999 | at most",
        "count 8 --queen i1 | off the board",
        "count 8 --block 0,1 | off the board",
        "count 8 --with chocco | Did you mean 'choco'?",
        "count 8 --with choco:first-fial | Did you mean 'first-fail'?",
        "count 8 --with cpsat:ac | no consistency to choose",
        "count 8 --with choco:luby | would corrupt a count",
        "count 8 --with choco:pairwise:bc | no allDifferent",
        "count 8 --with choco:stock:ac | already decides",
        "count 8 --with construct | goal first only",
        "count 65 --with backtrack:bits | up to 64",
        "count 100000 --with cpsat | up to 500",
        "count 8 --time-limit 5 | with its unit",
        "count 8 --shard 1/2 | needs --checkpoint",
        "solve 8 --format png | one of [grid, columns,",
        "solve 100000 --format grid | Use --format columns",
        "count -n 8 | as in `queens count 8`",
        "compare 8 | Sizes follow -n",
        "compare MyQueens.java | follows --model",
        "compare --command python3 mine.py | in quotes",
        "compare -n 4-8 | Write 4..8",
        "compare -n 9..4 | runs backwards",
        "compare -n 100000 | takes n up to",
        "compare -o nowhere/r.html | cannot write",
        "compare -o r.docx | cannot tell the format",
        "trace 8 --with cpsat | cannot be traced",
        "count --file nothing.param | no such file",
        "cuont | Did you mean 'count'?"
      })
  void badInputGetsOneClearMessage(String line, String message) {
    Run run = queens(line);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void contradictoryGivensAreAPuzzleWithNoBoard() {
    assertThat(queens("count 8 --queen a1 --queen h8 --with ortools-cp"))
        .isEqualTo(
            new Run(
                0,
                "0\n",
                "No solution, because the placed queens on (1,8) and (8,1) attack each other.\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count 22 --time-limit 50ms",
        "count 12 --with choco --failure-limit 10",
        "solve 3 --with min-conflicts --format leetcode"
      })
  void aSearchThatIsCutShortPrintsNoAnswer(String line) {
    Run run = queens(line);
    assertThat(run.out()).isEmpty();
    assertThat(run.exit()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid", "columns", "leetcode", "fen"})
  void whatSolvePrintsReadsBack(String format) {
    for (int n : new int[] {1, 4, 7, 10}) {
      Run check =
          Run.withInput(
              queens("solve " + n + " --all --format " + format).out(), "check - --complete");
      assertThat(check.out()).contains("for n = " + n, "Complete: none is missing");
      assertThat(check.exit()).isZero();
    }
  }

  @Test
  void solvePicksAnEngineForHugeBoards() {
    assertThat(Run.withInput(queens("solve 100000").out(), "check -").out())
        .contains("n = 100000", "1 valid");
    assertThat(Run.withInput(queens("solve 20000 --queen 7,9").out(), "check - --queen 7,9").out())
        .contains("1 valid");
  }

  @Test
  void checkNamesAttacksRepeatsAndMissingBoards() {
    Run run =
        Run.withInput(
            "Solution 1\n.Q..\n...Q\nQ...\n..Q.\nSolution 2\n..Q.\nQ...\n.Q..\n...Q\n2 4 1 3\n",
            "check - --complete");
    assertThat(run.out())
        .contains(
            "line 7: the queens on (2,1) and (3,2) share a falling diagonal (on lines 8 and 9)",
            "line 11: this board repeats the one on line 2",
            "missing: 3 1 4 2",
            "Skipped 2 headings");
    assertThat(run.exit()).isEqualTo(1);
  }

  @Test
  void aSweepGoesOnPastWhatIsUnsupported() {
    Run run = Run.compare("ortools-cp:fc,bc,ac -n 8 --goal count --metric failures");
    assertThat(run.prose())
        .contains(
            "ortools-cp:fc 292",
            "ortools-cp:ac n/a",
            "no further than bounds consistency",
            "Verdict: agree");
    assertThat(run.exit()).isZero();
  }

  @Test
  void aBadFileInAFolderCostsOnlyItsOwnRows(@TempDir Path folder) throws IOException {
    queens("generate blocked 8 --givens 10 --instances 2 -o", folder);
    Files.writeString(folder.resolve("._junk.param"), "\0\0");
    Files.writeString(folder.resolve("bad.param"), "letting n = 8\nletting walls = 3");
    Run run = Run.compare("bitboard --goal first --format csv --file", folder);
    assertThat(run.out().lines().skip(1).map(line -> line.replaceAll("^((?:[^,]*,){5}).*", "$1")))
        .containsExactly(
            "bad.param,,bitboard,first,bad-input,",
            "blocked-8-10-1.param,8,bitboard,first,complete,",
            "blocked-8-10-2.param,8,bitboard,first,complete,");
    assertThat(run.err()).contains("line 2: unknown statement 'walls'");
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void helpGroupsTheOptionsWithTheCommonOnesFirst() {
    assertThat(queens("help compare").out())
        .isEqualTo(queens("compare --help").out())
        .containsSubsequence(
            "Common options:", "-n=", "--metric=", "Puzzles:", "--queen=", "Timing:", "--forks=")
        .containsOnlyOnce("--forks=");
    assertThat(queens("help count").out())
        .containsSubsequence("Common options:", "--with=", "Long runs:", "--checkpoint=");
  }

  @Test
  void describesItself() {
    assertThat(queens("list").out()).contains("OR-Tools CP-SAT").doesNotContain("first-fail");
    assertThat(queens("list cpsat").out()).contains("OR-Tools 9.15.6755, available");
    assertThat(queens("list choco").prose())
        .contains("Choco Solver 6.0.2, available", "consistency fc* Forward checking: ")
        .containsSubsequence(
            "variable order", "value order", "luby[=K]", "used by tuned", "promise");
    assertThat(queens("show cpsat:boolean").out()).contains("addExactlyOne");
    assertThat(queens("compare --help").out()).contains("Examples:", "your own rights");
    assertThat(queens("completion").out()).contains("--time-limit", "ortools-cp");
    assertThat(queens("--version").out()).contains("Choco Solver 6.0.2");
  }
}
