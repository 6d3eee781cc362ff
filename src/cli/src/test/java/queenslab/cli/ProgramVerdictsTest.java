package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that are judged by what they print. Each test reads the program's own mark. */
class ProgramVerdictsTest {
  private static final String CASES = "src/test/resources/cases/programs/";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "failure-message-passes | -n 4 --goal first | 1 | ^WRONG.*finds no board.*'Could not place",
        "failure-message-fails | -n 3,4 --goal first | 0 | ^right.*only 'Impossible for size 3'",
        "wrong-total | -n 4 | 1 | ^WRONG.*its total contradicts its boards",
        "wrong-total | -n 4 --goal count | 1 | ^WRONG.*its total contradicts its boards",
        "total-first | -n 4 | 1 | ^WRONG.*its total contradicts its boards",
        "last-line-count | -n 5 | 0 | ^right",
        "unread-grid | -n 5 | 0 | ^right",
        "prompt | -n 5 | 0 | ^right",
        "named-values | -n 5 | 0 | ^right",
        "bare-pairs | -n 5 | 0 | ^right",
        "odd-cells | -n 5 | 0 | ^right",
        "shown-twice | -n 5 | 0 | ^right",
        "blank-cells | -n 4,5 | 0 | ^right",
        "value-per-line | -n 4,5 --goal first | 0 | ^right",
        "letter-labels | -n 10,11 --goal first | 0 | ^right",
        "ask-again | -n 3,4 | 0 | ^right.*it wanted more input",
        "exit-status | -n 3,4 | 0 | ^right.*exited with status 1",
        "silent-program | -n 4 | 1 | ^WRONG.*it printed nothing",
        "one-board | -n 4,5 | 1 | ^WRONG.*it stops at the first board.*--goal first",
        "fixed-n | -n 4 | 3 | ^unchecked.*ignores n and prints only a count.*n = 8",
        "emptied-board | -n 4 | 1 | ^WRONG.*same shared grid",
        "chatty-and-wrong | -n 4,5 | 1 | ^WRONG.*one diagonal direction is not constrained",
        "partial-rule | -n 4..6 | 1 | ^WRONG.*one diagonal direction is only partly constrained"
      })
  void programsGetTheirTrueVerdict(String program, String options, int exit, String mark)
      throws IOException {
    String command = Needs.program("python3") + " -S " + CASES + program + ".py";
    assertThat(mark(options + " --command", command, exit)).containsPattern(mark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "echo 2 | -n 4..8 | 3 | ^unchecked.*A constant is no evidence",
        "echo 2 | -n 4 | 0 | ^right",
        "echo 23 | -n 5 | 1 | ^WRONG.*one diagonal direction",
        "echo 8 | -n 5 | 1 | ^WRONG.*middle column",
        "echo 30 | -n 5 | 1 | ^WRONG.*counted 3 times",
        "sh -c 'echo $(({n} == 5 ? 30 : 2))' | -n 4,5 | 1 | ^WRONG(?!.*counted)",
        "echo 2 4 1 3 | -n 5 --goal first | 0 | ^right,n = 4,.*It ignores n",
        "echo 11 $HOME | -n 5 | 2 | ^not-understood.*'11 .HOME' has a number",
        "echo =====UNKNOWN===== | -n 4 | 3 | ^gave-up",
        "echo =====ERROR===== | -n 4 | 1 | ^crashed",
        "echo 9 9 Anzahl 2 | -n 4 --answer Anzahl.(.*) | 0 | ^right",
        "echo Anzahl 3 | -n 4 --answer Anzahl.(.*) | 1 | ^WRONG",
        "echo Zahl 2 | -n 4 --answer Anzahl.(.*) | 2 | ^not-understood.*matches nothing",
        "sh -c 'echo last words >&2; exit 7' | -n 5 | 1 | ^crashed.*status 7 last words",
        "sh -c 'echo 2 4 1 3; kill -SEGV $$' | -n 4 | 1 | ^crashed.*segmentation fault",
        "sh -c 'echo oops >&2; exit 1' | -n 3 | 1 | ^crashed",
        "sh -c 'echo 2 4 1 3; sleep 60' | -n 4 --time-limit 200ms | 3 | ^timeout",
        "sh -c 'echo 2; sleep 60' | -n 4 --time-limit 500ms | 0 | ^right.*never ended",
        "yes Size? Found 10 solutions | -n 5 | 0 | ^right.*passed the limit",
        "yes | -n 5 | 1 | ^crashed.*passed the limit of 64 MB",
        "no-such-program | -n 5 | 2 | ^bad-input.*cannot start"
      })
  void programsThatOnlyCountOrMisbehave(String command, String options, int exit, String mark)
      throws IOException {
    Needs.program("sh");
    assertThat(mark(options + " --command", command, exit)).containsPattern(mark);
  }

  @Test
  void aCrashNamesItsExceptionFirst() throws IOException {
    assertThat(mark("-n 4 --model", CASES + "Overflows.java", 1))
        .containsPattern("^crashed,[^(]*it threw java.lang.StackOverflowError");
  }

  @Test
  void aThreadThatNeverEndsTakesNothingFromARightAnswer() throws IOException {
    assertThat(mark("-n 4 --model", CASES + "LeavesAThread.java", 0))
        .containsPattern("^right.*never ended");
  }

  /** The program's row of the marks, from its result on. */
  private String mark(String options, String program, int exit) throws IOException {
    Path marks = folder.resolve("marks.csv");
    Run run =
        Run.queens("compare --in-process --metric failures " + options, program, "--marks", marks);
    assertThat(run.exit()).as(run.out() + run.err()).isEqualTo(exit);
    String row = Files.readString(marks).split("\n", 2)[1].replaceAll("\\s+", " ");
    return row.replaceFirst("^(?:\"[^\"]*\"|[^,]*),", "");
  }
}
