package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.results.Cell;
import queenslab.compare.results.ResultsFile;
import queenslab.tools.count.Checkpoint;

/** Real processes that are interrupted and killed. */
class InterruptionIT extends Packaged {
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void endWhatWasStarted() {
    started.forEach(Process::destroyForcibly);
  }

  private Process start(String line) throws IOException {
    return start(queens(line));
  }

  private Process start(ProcessBuilder builder) throws IOException {
    Process process =
        builder
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    started.add(process);
    return process;
  }

  @ParameterizedTest
  @ValueSource(strings = {"cpsat", "ortools-cp", "choco"})
  void ctrlCStopsASolverAndSaysWhatIsKnown(String engine) throws Exception {
    Process process = start("solve 18 --all --with " + engine);
    Run.await("a board is out", () -> Files.size(folder.resolve("out")) > 0);
    assertThat(interrupt(process)).isEqualTo(130);
    assertThat(folder.resolve("err")).content().startsWith("Interrupted, after ").hasLineCount(1);
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptedOrKilledComparisonLeavesNothingAndResumes(boolean kill) throws Exception {
    // The last cell runs to its limit, which leaves the time to stop it.
    String line =
        "compare backtrack -n 4,5,40 --goal first --metric failures --time-limit 1500ms -o";
    Path file = folder.resolve("r.json");
    Process process = start(line + " r.json");
    Run.await(
        "a cell is saved",
        () -> Files.exists(file) && !ResultsFile.read(file).finishedCells().isEmpty());
    List<ProcessHandle> workers = process.descendants().toList();
    assertThat(kill ? process.destroyForcibly().waitFor() : interrupt(process))
        .isEqualTo(kill ? 137 : 130);
    assertThat(workers).hasSize(1);
    Run.await(
        "the worker and its folder are gone",
        () ->
            workers.get(0).info().command().isEmpty()
                && folder.resolve("tmp").toFile().list().length == 0);
    List<Cell> kept = ResultsFile.read(file).finishedCells();
    assertThat(kept).hasSizeLessThan(3);
    assertThat(Run.queens(line, file, "--resume").exit()).isEqualTo(3);
    assertThat(ResultsFile.read(file).cells()).hasSize(3).containsAll(kept);
  }

  @Test
  void aCountIsExactAfterBeingKilledTwice() throws Exception {
    Path file = folder.resolve("c.json");
    for (int kill = 0; kill < 2; kill++) {
      int before = Files.exists(file) ? Checkpoint.read(file).done() : 0;
      ProcessBuilder builder =
          queens("count 16 --checkpoint c.json --threads 1 --with bitboard:scalar");
      builder.environment().put("QUEENS_OPTS", BRIEF + " " + CRAWLING);
      Process process = start(builder);
      Run.await(
          "there is progress", () -> Files.exists(file) && Checkpoint.read(file).done() > before);
      assertThat(Run.queens("count 16 --checkpoint", file).err()).contains("in use by another run");
      process.destroyForcibly().waitFor();
    }
    assertThat(Checkpoint.read(file).finished()).isFalse();
    assertThat(Run.queens("count 16 --checkpoint", file).out()).isEqualTo("14772512\n");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aProgramAndItsChildrenEndWithAWorkerThatIsKilled(boolean parentToo) throws Exception {
    Files.writeString(folder.resolve("slow.sh"), "sleep 600 & echo $PPID $$ $! > ids; wait");
    ProcessBuilder builder =
        queens("compare bitboard -n 4 --runs 1 --budget 1ms -o r.json --command");
    builder.command(Stream.concat(builder.command().stream(), Stream.of("sh slow.sh")).toList());
    Process parent = start(builder);
    Path ids = folder.resolve("ids");
    Run.await("the program runs", () -> Files.exists(ids) && Files.readString(ids).endsWith("\n"));
    List<ProcessHandle> workerAndBelow =
        Stream.of(Files.readString(ids).strip().split(" "))
            .map(id -> ProcessHandle.of(Long.parseLong(id)).orElseThrow())
            .toList();
    try {
      Object[] second = {"-o", folder.resolve("r.json")};
      assertThat(Run.compare("bitboard -n 4", second).err()).contains("in use by another run");
      if (parentToo) {
        // Stopped, the worker cannot notice that its parent is gone.
        Run.program("sh", "-c", "kill -STOP " + workerAndBelow.get(0).pid());
        parent.destroyForcibly().waitFor();
        assertThat(Run.compare("bitboard -n 4", second).exit()).isZero();
      }
      workerAndBelow.get(0).destroyForcibly();
      Run.await(
          "all have ended",
          () -> workerAndBelow.stream().allMatch(process -> process.info().command().isEmpty()));
    } finally {
      workerAndBelow.forEach(ProcessHandle::destroyForcibly);
    }
  }

  @Test
  void aStudentsProcessesEndWithAMarkerThatIsKilled() throws Exception {
    Needs.program("python3");
    Needs.sandbox();
    Files.writeString(folder.resolve("slow.py"), "import os\nprint(os.system('sleep 600'))");
    Process marker = start("mark slow.py -n 4");
    Run.await(
        "the program's child runs",
        () ->
            marker
                .descendants()
                .anyMatch(one -> one.info().command().orElse("").endsWith("/sleep")));
    List<ProcessHandle> below = marker.descendants().toList();
    try {
      marker.destroyForcibly().waitFor();
      Run.await(
          "all have ended",
          () -> below.stream().allMatch(process -> process.info().command().isEmpty()));
    } finally {
      below.forEach(ProcessHandle::destroyForcibly);
    }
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
