package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.internal.count.Checkpoint;
import queenslab.compare.internal.results.Cell;
import queenslab.compare.internal.results.ResultsFile;

/** The packaged product, as real processes that are interrupted and killed. */
@Timeout(180)
class LauncherIT {
  static final Path QUEENS = Path.of("target/launcher/queens-lab/queens").toAbsolutePath();

  @TempDir private Path folder;
  private final List<Process> started = new ArrayList<>();

  @BeforeEach
  void needsAShell() throws IOException {
    Needs.program("sh");
    Files.createDirectory(folder.resolve("tmp"));
  }

  @AfterEach
  void endWhatWasStarted() {
    started.forEach(Process::destroyForcibly);
  }

  private ProcessBuilder queens(String line) {
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(QUEENS.toString()), Run.words(line).stream()).toList())
            .directory(folder.toFile());
    builder.environment().put("QUEENS_OPTS", "-Xmx256m -Djava.io.tmpdir=" + folder.resolve("tmp"));
    return builder;
  }

  private Process start(String line) throws IOException {
    Process process =
        queens(line)
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    started.add(process);
    return process;
  }

  @Test
  void theArchiveRunsSilentlyThroughALinkAndFromAPathWithSpaces() throws Exception {
    Path place = Files.createDirectory(folder.resolve("with spaces"));
    Path archive =
        Stream.of(new File("target").listFiles((parent, name) -> name.endsWith(".zip")))
            .findFirst()
            .orElseThrow()
            .toPath();
    Run.program(Needs.program("unzip"), "-q", archive, "-d", place);
    Path link =
        Files.createSymbolicLink(folder.resolve("link"), Path.of("with spaces/queens-lab/queens"));
    for (String home :
        Stream.of(System.getProperty("java.home"), System.getenv("QUEENS_OTHER_JAVA_HOME"))
            .filter(Objects::nonNull)
            .toList()) {
      ProcessBuilder builder =
          new ProcessBuilder(
              "sh",
              "-c",
              "\"$0\" count 6 --with cpsat && \"$0\" count 8 --with bitboard:simd",
              link.toString());
      builder.environment().put("JAVA_HOME", home);
      assertThat(Run.process(builder)).isEqualTo(new Run(0, "4\n92\n", ""));
    }
    String licences = Files.readString(place.resolve("queens-lab/THIRD-PARTY.md"));
    assertThat(place.resolve("queens-lab/lib").toFile().list())
        .allMatch(
            jar -> jar.startsWith("queens-") || licences.contains(jar.replaceFirst("-\\d.*", "")));
  }

  @Test
  void aSmallCountLoadsNoSolver() throws Exception {
    ProcessBuilder builder = queens("count 8");
    builder.environment().put("QUEENS_OPTS", "-verbose:class");
    assertThat(Run.process(builder).out())
        .contains("\n92\n")
        .doesNotContain("org.chocosolver", "com.google.ortools", "jackson.");
  }

  @Test
  void aBrokenNativeLibraryIsReportedAndTheRestWorks() throws Exception {
    ProcessBuilder builder = queens("list");
    builder.environment().put("QUEENS_OPTS", "-Djava.io.tmpdir=" + folder.resolve("missing"));
    assertThat(Run.process(builder).out())
        .contains("unavailable: OR-Tools' native library", "Choco Solver 6.0.2, available");
  }

  @Test
  void outputStreamsAndEndsQuietly() throws Exception {
    assertThat(
            Run.program("sh", "-c", "\"$0\" solve 20 --all --format columns | head -n 1", QUEENS))
        .isEqualTo(new Run(0, "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n", ""));
  }

  @Test
  void checksOverAMillionBoardsOnOneLineInASmallHeap() throws Exception {
    ProcessBuilder builder =
        queens("unused")
            .command(
                "sh",
                "-c",
                "\"$0\" solve 15 --limit 1000001 --format columns | sed 's/.*/[&],/' | tr -d '\\n"
                    + "' | \"$0\" check -",
                QUEENS.toString());
    assertThat(Run.process(builder).out()).contains("1,000,001 valid, 0 invalid");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpsat", "ortools-cp", "choco"})
  void ctrlCStopsASolverAndSaysWhatIsKnown(String engine) throws Exception {
    Process process = start("solve 18 --all --with " + engine);
    Run.await("a board is out", () -> Files.size(folder.resolve("out")) > 0);
    assertThat(interrupt(process)).isEqualTo(130);
    assertThat(folder.resolve("err")).content().startsWith("Interrupted, after ");
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptedOrKilledComparisonLeavesNothingAndResumes(boolean kill) throws Exception {
    String line = "compare backtrack -n 4..7 --budget 400ms -o r.json";
    Path file = folder.resolve("r.json");
    Process process = start(line);
    Run.await(
        "a cell is saved", () -> Files.exists(file) && !ResultsFile.read(file).cells().isEmpty());
    List<ProcessHandle> workers = process.descendants().toList();
    assertThat(kill ? process.destroyForcibly().waitFor() : interrupt(process))
        .isEqualTo(kill ? 137 : 130);
    assertThat(workers).hasSize(1);
    Run.await(
        "the worker and its folder are gone",
        () ->
            workers.get(0).info().command().isEmpty()
                && folder.resolve("tmp").toFile().list().length == 0);
    List<Cell> kept = ResultsFile.read(file).cells();
    assertThat(kept).hasSizeLessThan(4);
    assertThat(Run.process(queens(line + " --resume")).exit()).isZero();
    assertThat(ResultsFile.read(file).cells()).hasSize(4).containsAll(kept);
  }

  @Test
  void aCountIsExactAfterBeingKilledTwice() throws Exception {
    String line = "count 17 --checkpoint c.json";
    Path file = folder.resolve("c.json");
    for (int kill = 0; kill < 2; kill++) {
      int before = Files.exists(file) ? Checkpoint.read(file).done() : 0;
      Process process = start(line + " --threads 1 --with bitboard:scalar");
      Run.await(
          "there is progress",
          () ->
              Files.exists(file)
                  && (Checkpoint.read(file).done() > before || Checkpoint.read(file).finished()));
      process.destroyForcibly().waitFor();
    }
    assertThat(Run.process(queens(line)).out()).isEqualTo("95815104\n");
  }

  private static int interrupt(Process process) throws Exception {
    // A process that was started in the background ignores SIGINT, and passes that on.
    Path status = Path.of("/proc/" + process.pid() + "/status");
    boolean ignored =
        Files.exists(status)
            && Files.readAllLines(status).stream()
                .anyMatch(line -> line.matches("SigIgn:.*[2367abef]"));
    Run.program("sh", "-c", "kill -" + (ignored ? "TERM " : "INT ") + process.pid());
    int exit = process.waitFor();
    return ignored && exit == 143 ? 130 : exit;
  }
}
