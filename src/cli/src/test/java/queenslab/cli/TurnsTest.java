package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.queens;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;

/** Which options make a cell run again. The contenders are scripts that log each run. */
class TurnsTest {
  @TempDir private Path folder;

  @BeforeEach
  void needsAShell() {
    Needs.that(Files.exists(Path.of("/bin/sh")), "there is no shell");
  }

  /** The log has a line such as "a4" for each run of script a on n = 4. */
  private List<String> log(String options, String names) throws IOException {
    List<Object> more = new ArrayList<>(List.of("-o", folder.resolve("r.json")));
    Files.writeString(folder.resolve("log"), "");
    for (String name : names.split("")) {
      if (!Files.exists(script(name))) {
        Files.writeString(
            script(name),
            "echo %s$1 >> \"${0%%/*}/log\"; [ $1 = 4 ] && echo 2 || echo 10\n".formatted(name));
      }
      more.addAll(List.of("--command", "sh '" + script(name) + "' {n}"));
    }
    Run run = queens("compare backtrack --goal count " + options, more.toArray());
    assertThat(run.exit()).as(run.err() + run.out()).isZero();
    return Files.readAllLines(folder.resolve("log"));
  }

  private Path script(String name) {
    return folder.resolve(name + ".sh");
  }

  private Results saved() {
    return ResultsFile.read(folder.resolve("r.json"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--runs 1", "--metric failures", "--metric nodes,failures"})
  void someQuestionsNeedOneRunACell(String option) throws IOException {
    assertThat(log("-n 4..5 --in-process " + option, "ab"))
        .containsExactlyInAnyOrder("a4", "a5", "b4", "b5");
    assertThat(saved().cells())
        .allMatch(cell -> cell.answer().forks() == (option.equals("--runs 1") ? 1 : 0));
  }

  @Test
  void resumingRedoesEveryCommand() throws IOException {
    String options = "-n 4..5 --runs 1 --budget 1ms --in-process --resume";
    log(options, "ab");
    assertThat(log(options, "ab")).containsExactlyInAnyOrder("a4", "a5", "b4", "b5");
    assertThat(saved().cells()).hasSize(6);
  }
}
