package queenslab.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** For tests that run the packaged product as a real process, in a folder of their own. */
@Timeout(180)
@Execution(ExecutionMode.CONCURRENT)
abstract class Packaged {
  static final Path QUEENS = Path.of("target/launcher/queens-lab/queens").toAbsolutePath();

  /**
   * These runs are too short to repay the optimising compiler, and load only code that javac wrote.
   */
  static final String BRIEF =
      "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

  /** Makes a small count last long enough to be interrupted, however fast the machine is. */
  static final String CRAWLING =
      "-XX:CompileCommand=quiet -XX:CompileCommand=exclude,queenslab.handwritten.*::*";

  @TempDir Path folder;

  @BeforeEach
  void needsAShell() throws IOException {
    Needs.program("sh");
    Files.createDirectory(folder.resolve("tmp"));
  }

  ProcessBuilder queens(String line) {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(QUEENS.toString()), Run.words(line).stream()).toList())
            .directory(folder.toFile());
    builder
        .environment()
        .put("QUEENS_OPTS", BRIEF + " -Xmx256m -Djava.io.tmpdir=" + folder.resolve("tmp"));
    return builder;
  }
}
