package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.cli.terminal.Terminal;

/** Readers that leave, Ctrl-C, and what is said about a mistyped line. */
@Timeout(120)
class TerminalTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "check - | 1",
        "check - --complete | 1",
        "trace 10 --all | 3",
        "compare -n 30 backtrack --goal count --time-limit 10ms --in-process --runs 1 | 3",
        "solve 24 --all | 0",
        "export 60 --format dimacs | 0",
        "count 8 | 0",
        "help compare | 0"
      })
  void anExitCodeStaysTrueWhenTheReaderHasLeft(String line, int exit) {
    OutputStream closed =
        new OutputStream() {
          @Override
          public void write(int symbol) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    InputStream in = new ByteArrayInputStream("1 2 3 4\n".getBytes(UTF_8));
    assertThat(Main.run(new Terminal(in, closed, err, false, false), line.split(" ")))
        .isEqualTo(exit);
    assertThat(err.toString(UTF_8)).doesNotContain("queens:");
  }

  private Terminal stuckTerminal() {
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false, false);
    terminal.ifStuck(() -> terminal.note("Interrupted."));
    return terminal;
  }

  @Test
  void aCommandThatAnswersCtrlCTooLateSaysNothingMore() throws InterruptedException {
    Terminal terminal = stuckTerminal();
    terminal.interruption().hook().start();
    terminal.interruption().hook().join();
    terminal.note("Interrupted.");
    assertThat(err.toString(UTF_8)).isEqualTo("Interrupted.\n");
  }

  @Test
  void aCommandThatAnswersCtrlCAndIsSlowToEndSaysSoOnce() throws Exception {
    Terminal terminal = stuckTerminal();
    Thread hook = terminal.interruption().hook();
    hook.start();
    Run.await("Ctrl-C is noticed", terminal::interrupted);
    terminal.note("Interrupted.");
    hook.join(700);
    terminal.interruption().commandFinished();
    hook.join();
    assertThat(err.toString(UTF_8)).isEqualTo("Interrupted.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "list -n | Unknown option: '-n'. See `queens list --help`.",
        "count 8 --threads 0 | --threads must be a positive whole number, not '0'",
        "compare -n 0..4 | n must be a positive whole number, not '0'",
        "compare -n 4..8:0 | n has a step, which must be a positive whole number, not '0'",
        "compare --runs 100_001 | --runs may be at most 100,000, not '100_001'",
        "check - --base 2 | --base may be at most 1, not '2'",
        "compare --shard 3 | --shard needs I/K, as in 3/64, not '3'"
      })
  void aMistakeIsNamedWithItsOption(String line, String message) {
    assertThat(Run.queens(line)).isEqualTo(new Run(2, "", "queens: " + message + "\n"));
  }
}
