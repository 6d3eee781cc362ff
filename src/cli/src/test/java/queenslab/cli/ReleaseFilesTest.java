package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.queens;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.results.Cell;
import queenslab.compare.results.Json;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;

/** Results of versions 1 to 3, as the releases saved them. Each holds the command that made it. */
class ReleaseFilesTest {
  private static final Path FILES = Path.of("src/test/resources/release");
  private static final String QUICKLY = " -n 4..5 --runs 2 --budget 1ms --in-process";

  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "../results-v1",
        "unfinished",
        "shard-1",
        "shard-2",
        "model",
        "command",
        "v2-unfinished",
        "v2-shard-1",
        "v3-class"
      })
  void everyValueSurvivesOpening(String name) throws IOException {
    Path file = FILES.resolve(name + ".json");
    ObjectNode saved = Json.read(Files.readString(file), ObjectNode.class);
    assertThat(saved.remove("version").asInt())
        .isEqualTo(name.matches("v\\d.*") ? name.charAt(1) - '0' : 1);
    // These have become the contender's spec, which the next test reads.
    saved
        .at("/experiment/contenders")
        .forEach(
            one ->
                ((ObjectNode) one)
                    .remove(
                        List.of(
                            "kind", "arguments", "tree", "scripts", "answer", "spec", "hand_in")));
    assertHolds(Json.read(queens("report --format json", file).out(), JsonNode.class), saved);
  }

  @Test
  void eachKindOfContenderKeepsWhatStartsIt() {
    assertThat(ResultsFile.read(FILES.resolve("v2-unfinished.json")).experiment().contenders())
        .extracting(one -> Json.write(one.spec()).replace("\"", ""))
        .satisfiesExactly(
            spec ->
                assertThat(spec).contains("engine", "words:backtrack", "row-by-row backtracking"),
            spec -> assertThat(spec).contains("JVM", "choco:input-order"),
            spec -> assertThat(spec).contains("JVM"),
            spec -> assertThat(spec).contains("ITS_OWN", "rows-and-columns.mzn"),
            spec -> assertThat(spec).contains("JVM"),
            spec -> assertThat(spec).contains("PROCESS", "count.sh,{n}", "scripts:", "d+)"));
  }

  @Test
  void aClassOfVersionThreeKeepsItsStudentsTheirCausesAndItsCells() throws IOException {
    Path file = Files.copy(FILES.resolve("v3-class.json"), folder.resolve("r.json"));
    Results before = ResultsFile.read(file);
    assertThat(Json.write(before.contender(1).spec())).contains("\"student\":\"FromOne\"");
    assertThat(queens("report", file).prose())
        .contains(
            "is written for n = 9",
            "it gives an invalid board: the queens on (1,1) and (2,2)",
            "one diagonal direction is not constrained",
            "one that was found. If that is meant, add :up-to-symmetry",
            "it stops at the first board: if one board is all that it should find, use --goal"
                + " first.");
    Run run =
        queens(
            "compare -n 4..6 --metric failures --resume --model",
            FILES.resolve("class"),
            "-o",
            file);
    assertThat(run.err()).contains("15 of 15 cells done");
    assertThat(ResultsFile.read(file).cells()).isEqualTo(before.cells());
  }

  @Test
  void versionTwoResumesWithEveryKindOfContenderAndKeepsItsWitness() throws IOException {
    Needs.program("minizinc");
    Path file = Files.copy(FILES.resolve("v2-unfinished.json"), folder.resolve("r.json"));
    Results before = ResultsFile.read(file);
    List<String> line = ShellWords.split(before.experiment().command());
    Run run =
        queens(
            "compare --resume -o",
            Stream.concat(Stream.of(file), line.subList(2, line.size() - 2).stream()).toArray());
    assertThat(run.err()).contains("5 of 12 cells done", "Redoing 1 cell");
    assertThat(run.prose())
        .contains("OneDiagonal.java fails on n = 4 (and on n = 5)", "Invalid board: 1 2 3 4");
    assertThat(ResultsFile.read(file).cells()).hasSize(12).containsAll(kept(before));
  }

  @Test
  void aShardOfVersionTwoMergesWithTodaysWhetherOrNotItSaysWhatWasHeldUp() throws IOException {
    Path today = folder.resolve("today.json");
    queens("compare backtrack choco --goal count" + QUICKLY + " --shard 2/2 -o", today);
    String saved = Files.readString(FILES.resolve("v2-shard-1.json"));
    assertThat(saved).contains("held_up");
    for (String text : List.of(saved, saved.replaceAll("\"held_up\" : \\d+,", ""))) {
      Run run = queens("merge", Files.writeString(folder.resolve("old.json"), text), today);
      assertThat(run.exit()).as(run.err()).isZero();
    }
  }

  private static void assertHolds(JsonNode opened, JsonNode saved) {
    if (saved.isObject()) {
      saved
          .properties()
          .forEach(field -> assertHolds(opened.get(field.getKey()), field.getValue()));
    } else if (saved.isArray()) {
      assertThat(opened.size()).isEqualTo(saved.size());
      for (int i = 0; i < saved.size(); i++) {
        assertHolds(opened.get(i), saved.get(i));
      }
    } else if (saved.isTextual() && opened.isObject()) {
      // A sentence has become a finding or a cause.
      assertThat(saved.asText())
          .startsWith(opened.path("text").asText(opened.at("/facts/0").asText("absent")));
    } else {
      assertThat(opened).isEqualTo(saved);
    }
  }

  @Test
  void anUnfinishedComparisonResumes() throws IOException {
    assertResumes(
        "unfinished",
        "backtrack choco:bc:input-order cpsat:lean" + QUICKLY + " --metric",
        "failures");
  }

  @Test
  void aModelResumes() throws IOException {
    assertResumes(
        "model",
        "backtrack -n 4..5 --budget 200ms --runs 2 --in-process --model",
        "src/test/resources/release/Pairs.java:input-order");
  }

  @Test
  void aCommandResumes() throws IOException {
    Needs.that(Files.exists(Path.of("/bin/sh")), "there is no shell");
    assertResumes(
        "command",
        "backtrack -n 4..5 --goal count --runs 20 --budget 1ms --in-process --command",
        "sh src/test/resources/release/count.sh {n}");
  }

  /** A command's cells are redone. */
  private static List<Cell> kept(Results saved) {
    return saved.cells().stream()
        .filter(cell -> !saved.contender(cell.contender()).isTimedWhole())
        .toList();
  }

  private void assertResumes(String name, String line, String last) throws IOException {
    Path file = Files.copy(FILES.resolve(name + ".json"), folder.resolve("r.json"));
    Results before = ResultsFile.read(file);
    assertThat(before.cells()).hasSizeLessThan(before.planned().size());
    Run run = queens("compare " + line, last, "--resume", "-o", file);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(ResultsFile.read(file).cells())
        .hasSameSizeAs(before.planned())
        .containsAll(kept(before));
  }

  @Test
  void shardsMergeWithEachOtherAndWithTodays() {
    Path first = FILES.resolve("shard-1.json");
    Path today = folder.resolve("today.json");
    Path merged = folder.resolve("merged.json");
    queens(
        "compare backtrack choco cpsat ortools-cp propagate" + QUICKLY + " --shard 2/2 -o", today);
    for (Path second : List.of(FILES.resolve("shard-2.json"), today)) {
      Run run = queens("merge", first, second, "-o", merged);
      assertThat(run.exit()).as(run.err()).isZero();
      assertThat(ResultsFile.read(merged).cells())
          .hasSize(10)
          .extracting(Cell::answer)
          .containsAll(ResultsFile.read(first).cells().stream().map(Cell::answer).toList());
    }
  }
}
