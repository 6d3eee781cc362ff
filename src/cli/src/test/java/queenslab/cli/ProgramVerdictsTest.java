package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program gets no verdict without evidence. */
class ProgramVerdictsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "failure-message-passes | -n 4..6 --goal first | 1 | it finds no board.*'Could not place 4"
            + " queens.'",
        "wrong-total | -n 4..6 | 1 | WRONG.*its total contradicts its boards",
        "wrong-total | -n 4..6 --goal count | 1 | WRONG.*its total contradicts its boards",
        "failure-message-fails | -n 2..5 --goal first | 0 | right.*For n = 2 it printed only"
            + " 'Impossible for size 2'",
        "last-line-count | -n 4..6 | 0 | right 3 of 3",
        "unread-grid | -n 4..6 | 0 | right 3 of 3",
        "prompt | -n 4..6 | 0 | right 3 of 3",
        "named-values | -n 4..6 | 0 | right 3 of 3",
        "bare-pairs | -n 4..6 | 0 | right 3 of 3",
        "odd-cells | -n 4..6 | 0 | right 3 of 3",
        "shown-twice | -n 4..6 | 0 | right 3 of 3",
        "silent-program | -n 4..6 | 1 | it printed nothing",
        "one-board | -n 4..6 | 1 | it stops at the first board.*--goal first",
        "fixed-n | -n 4..6 | 0 | It ignores n, and its count is right for n = 8",
        "emptied-board | -n 4..6 | 1 | WRONG.*same shared grid",
        "partial-rule | -n 4..6 | 1 | one diagonal direction is only partly constrained"
      })
  void programsGetTheirTrueVerdict(String program, String options, int exit, String pattern) {
    String command =
        Needs.program("python3") + " -S src/test/resources/cases/programs/" + program + ".py";
    Run run =
        Run.queens("compare --in-process --metric failures " + options + " --command", command);
    assertThat(run.prose()).containsPattern(pattern);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Anzahl 2 | boards | 2 | line 1: 'Anzahl 2' has a number that is not called a count. Say"
            + " which",
        "Total: 2\\nSolutions: 3 | boards | 2 | two counts",
        "2 4 1 3\\n3 1 4 2\\n17 | boards | 2 | '17' is not the count of its 2 boards",
        "Q...\\n....\\n....\\n....\\n2 4 1 3 | first | 2 | may be a step of the search",
        "2 4 1 | first | 2 | has 3 values or rows",
        "....\\n....\\n....\\n....\\n2 4 1 3 | first | 0 | Verdict: agree",
        "1 3 0 2\\n"
            + "..Q.\\n"
            + "Q...\\n"
            + "...Q\\n"
            + ".Q..\\n"
            + "2 0 3 1\\n"
            + ".Q..\\n"
            + "...Q\\n"
            + "Q...\\n"
            + "..Q. | boards | 0 | Verdict: agree",
        "Total: 2\\nUnique solutions: 1\\n2 4 1 3 | count | 0 | Verdict: agree",
        "QQ..\\n....\\nQ...\\n..Q. | first | 1 | share a row",
        "Initial: 4 3 2 1\\nFinal: 2 4 1 3 | first | 2 | may be a step of the search",
        "2 8 1 4 | first | 2 | no column of the board",
        "bdac\\ncadb | boards | 2 | no board and no count",
        "We do not list them. Anzahl 2 | boards | 2 | not called a count",
        "2 4 1 3\\n3 1 4 2\\ncount = 17 | boards | 2 | not the count",
        "2 | first | 3 | only a board shows that there is one",
        "A solution exists | first | 3 | unchecked",
        "=====UNKNOWN===== | boards | 3 | gave-up",
        "=====ERROR===== | boards | 1 | crashed"
      })
  void outputIsReadByRuleOrNotAtAll(String output, String goal, int exit, String text) {
    Run run = Run.compare("-n 4 --goal " + goal + " --command", printing(output));
    assertThat(run.prose()).contains(text);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void theUserCanSayWhatTheOutputMeans() {
    assertThat(
            Run.compare("-n 4 --answer Anzahl.(.*) --command", printing("9 9\\nAnzahl 2")).exit())
        .isZero();
    assertThat(Run.compare("-n 4 --answer Anzahl.(.*) --command", printing("Anzahl 3")).exit())
        .isEqualTo(1);
    assertThat(Run.compare("-n 4 --answer Anzahl.(.*) --command", printing("Zahl 2")).prose())
        .contains("not-understood", "matches nothing");
  }

  @Test
  void aCauseThatFitsAtOneSizeOnlyIsNotGiven() {
    String command = Needs.program("sh") + " -c 'echo $(({n} == 5 ? 30 : 2))'";
    assertThat(Run.compare("-n 5 --command", command).prose()).contains("counted 3 times");
    assertThat(Run.compare("-n 4,5 --command", command).prose())
        .contains("WRONG")
        .doesNotContain("Likely cause");
  }

  private static String printing(String output) {
    return Needs.program("printf") + " '" + output + "'";
  }
}
