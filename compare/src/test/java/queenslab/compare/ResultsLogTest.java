package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Json;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.compare.results.ResultsLog;
import queenslab.compare.results.Shard;
import queenslab.core.Goal;

class ResultsLogTest {
  private static final Results DONE =
      Experiments.run(
          Experiments.IN_PROCESS, Goal.BOARDS, Experiments.sizes(4, 6), "backtrack", "faulty:drop");

  @TempDir private Path folder;

  private final List<String> texts = new ArrayList<>();
  private final List<Results> states = new ArrayList<>();

  /** Saves the cells one by one, as a run does, and notes the file and the results after each. */
  private Path saveAll() throws IOException {
    Path file = folder.resolve("r.json");
    Results results = Results.empty(DONE.experiment(), Shard.WHOLE);
    ResultsLog log = new ResultsLog(file, results);
    for (Cell cell : DONE.cells()) {
      Results.Update update =
          new Results.Update(
              cell.instance(),
              cell.contender(),
              DONE.machines().get(0),
              cell.answer(),
              DONE.reference(cell.instance()).orElseThrow(),
              DONE.witness(cell.instance(), cell.contender()).stream().toList());
      results = results.with(List.of(update));
      log.save(results, update);
      assertThat(ResultsFile.read(file)).isEqualTo(results);
      texts.add(Files.readString(file));
      states.add(results);
    }
    return file;
  }

  @Test
  void eachCellAddsOneLineAndLeavesValidJson() throws IOException {
    assertThat(ResultsFile.read(saveAll()).witnesses()).hasSize(2);
    for (int cell = 1; cell < texts.size(); cell++) {
      String before = texts.get(cell - 1);
      assertThat(texts.get(cell))
          .startsWith(before.substring(0, before.length() - 3))
          .hasLineCount((int) before.lines().count() + 1);
      assertThat(Json.read(texts.get(cell), JsonNode.class).get("log")).hasSize(cell);
    }
  }

  @Test
  void aKillInTheMiddleOfALineCostsOnlyThatCell() throws IOException {
    Path file = saveAll();
    String last = texts.get(3);
    for (int length = texts.get(2).length(); length < last.length() - 4; length += 17) {
      assertThat(ResultsFile.read(Files.writeString(file, last.substring(0, length))))
          .isEqualTo(states.get(2));
    }
  }

  @Test
  void aReaderThatTheRunOvertakesSeesTheCellsBeforeIt() throws IOException {
    Path file = saveAll();
    String before = texts.get(2);
    for (int read = before.length() - 2; read <= before.length(); read++) {
      String seen = before.substring(0, read) + texts.get(3).substring(read);
      assertThat(ResultsFile.read(Files.writeString(file, seen))).isEqualTo(states.get(2));
    }
  }

  @Test
  void textAfterTheClosingBracketIsRefused() throws IOException {
    Path file = saveAll();
    for (String more : List.of(texts.get(3), ResultsFile.toJson(DONE), "notes\n", "{}", "]}\n")) {
      Files.writeString(file, texts.get(1) + more);
      assertThatThrownBy(() -> ResultsFile.read(file)).hasMessageContaining("not valid JSON");
    }
  }

  @Test
  void aReplacedFileKeepsItsPermissions() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = Files.writeString(folder.resolve("r.json"), "");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saveAll())))
        .isEqualTo("rw-rw----");
  }
}
