package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import queenslab.cli.terminal.Terminal;

/** A finished command. */
record Run(int exit, String out, String err) {
  private static final List<String> QUICKLY =
      List.of("--in-process", "--runs", "1", "--budget", "1ms");

  /** Runs queens in this JVM. The line is split at spaces, and the further arguments are not. */
  static Run queens(String line, Object... more) {
    return withInput("", line, more);
  }

  static Run withInput(String input, String line, Object... more) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, false, false),
            words(line, more).toArray(String[]::new));
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Runs compare with no workers and next to no timing. */
  static Run compare(String line, Object... more) {
    return queens("compare " + line, Stream.concat(Stream.of(more), QUICKLY.stream()).toArray());
  }

  static List<String> words(String line, Object... more) {
    return Stream.concat(Stream.of(line.split(" ")), Stream.of(more).map(Object::toString))
        .toList();
  }

  static Run program(Object... command) throws IOException, InterruptedException {
    return process(new ProcessBuilder(Stream.of(command).map(Object::toString).toList()));
  }

  static Run process(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    process.getOutputStream().close();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  /** Waits for something that another process is doing. */
  static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int tries = 0; !condition.call(); tries++) {
      assertThat(tries).as("waiting until " + what).isLessThan(4000);
      Thread.sleep(25);
    }
  }

  /** Standard output with its line breaks and padding folded. */
  String prose() {
    return out.replaceAll("\\s+", " ");
  }
}
