package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Commands that only count, or that misbehave. Each row gives the exit code and a pattern. */
class ProgramVerdictsTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "echo 2 | -n 4..8 | 3 | unchecked.*A constant is no evidence",
        "echo 2 | -n 4 | 0 | agree",
        "echo 23 | -n 5 | 1 | one diagonal direction",
        "echo 8 | -n 5 | 1 | middle column",
        "echo 30 | -n 5 | 1 | counted 3 times",
        "sh -c 'echo $(({n} == 5 ? 30 : 2))' | -n 4,5 | 1 | ^(?!.*counted)",
        "echo 2 4 1 3 | -n 5 --goal first | 0 | is written for n = 4",
        "echo 2 4 1 3 | -n 4 | 1 | stops at the first board.*--goal first",
        "echo 11 $HOME | -n 5 | 2 | not-understood.*'11 .HOME' has a number.*--answer",
        "echo =====UNKNOWN===== | -n 4 | 3 | gave-up",
        "echo =====ERROR===== | -n 4 | 1 | crashed",
        "echo 9 9 Anzahl 2 | -n 4 --answer Anzahl.(.*) | 0 | agree",
        "echo Anzahl 3 | -n 4 --answer Anzahl.(.*) | 1 | it finds 3 boards",
        "echo Zahl 2 | -n 4 --answer Anzahl.(.*) | 2 | not-understood.*matches nothing",
        "sh -c 'echo last words >&2; exit 7' | -n 5 | 1 | crashed.*status 7 last words",
        "sh -c 'echo 2 4 1 3; kill -SEGV $$' | -n 4 | 1 | crashed.*segmentation fault",
        "sh -c 'echo oops >&2; exit 1' | -n 3 | 1 | crashed",
        "sh -c 'echo 2 4 1 3; sleep 60' | -n 4 --time-limit 200ms | 3 | timeout",
        "sh -c 'echo 2; sleep 60' | -n 4 --time-limit 500ms | 0 | never ended",
        "yes Size? Found 10 solutions | -n 5 | 0 | passed the limit",
        "yes Long lines fill it up sooner | -n 5 | 1 | crashed.*passed the limit of 64 MB",
        "sh -c 'while :; do read n; echo Size?; done' | -n 5 --time-limit 500ms | 3 |"
            + " unchecked.*kept asking",
        "no-such-program | -n 5 | 2 | bad-input.*cannot start"
      })
  void getsItsVerdict(String command, String options, int exit, String pattern) {
    Needs.program("sh");
    Run run =
        Run.queens("compare --in-process --metric failures " + options + " --command", command);
    assertThat(run.prose()).containsPattern(pattern);
    assertThat(run.exit()).as(run.out()).isEqualTo(exit);
  }
}
