package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.compare;
import static queenslab.cli.Run.queens;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.compare.results.ResultsFile;

/** Results and checkpoints: resuming, merging, refusing, and opening those of earlier releases. */
class SavedFilesTest {
  private static final Path FIXTURES = Path.of("src/test/resources");

  @TempDir private Path folder;

  @Test
  void versionOneResultsKeepTheirVerdictAndWitness() {
    Path fixture = FIXTURES.resolve("results-v1.json");
    assertThat(queens("report", fixture).prose())
        .contains("Verdict: disagree", "Invalid board: 1 2 3 4");
  }

  @Test
  void todaysDigestsMatchVersionOnes() {
    compare("bitboard -n 4..6 -o", folder.resolve("new.json"));
    assertThat(
            queens("report", FIXTURES.resolve("results-v1.json"), folder.resolve("new.json"))
                .prose())
        .contains("bitboard (new) 2 ", "choco (results-v1) 2 ")
        .doesNotContain("(new) fails", "choco (results-v1) fails");
  }

  @Test
  void aVersionOneCheckpointResumes() throws IOException {
    Run run =
        queens(
            "count 16 --unique --checkpoint",
            Files.copy(FIXTURES.resolve("checkpoint-v1.json"), folder.resolve("c.json")));
    assertThat(run.err()).contains("Resuming").doesNotContain(" 0.0%", "100.0%");
    assertThat(run.out()).isEqualTo("1846955\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(?s)\"cells\".* | \"cells\" : [ | truncated",
        "queens-lab-results | other | not a queens-lab-results file",
        "\"version\" : 1 | \"version\" : 99 | newer",
        "\"found\" : 2, | '' | /answer/found is missing",
        "\"found\" : 2, | \"found\" : 2.5, | /answer/found cannot be 2.5",
        "\"found\" : 2, | \"found\" : 2, \"lost\" : 1, | /answer/lost is not a field",
        "\"note\" : \"\" | \"note\" : null | damaged",
        "\"machine\" : 0 | \"machine\" : 7 | damaged"
      })
  void unreadableResultsAreRefusedAndNeverOverwritten(
      String pattern, String replacement, String cause) throws IOException {
    String text =
        Files.readString(FIXTURES.resolve("results-v1.json")).replaceFirst(pattern, replacement);
    Path file = Files.writeString(folder.resolve("r.json"), text);
    for (Run run :
        List.of(
            queens("report", file),
            compare("backtrack -n 4 -o", file),
            compare("backtrack -n 4 --resume -o", file))) {
      assertThat(run.err()).contains(cause);
      assertThat(run.exit()).isEqualTo(2);
    }
    assertThat(file).hasContent(text);
  }

  @Test
  void resumeRefusesAnotherExperiment() {
    Path file = folder.resolve("r.json");
    compare("backtrack -n 4..5 -o", file);
    assertThat(compare("backtrack -n 4..6 --resume -o", file).err())
        .contains("different experiment: the puzzles differ");
    assertThat(compare("backtrack:bits -n 4..5 --resume -o", file).err())
        .contains("the contenders differ");
  }

  @Test
  void aFullDiskLosesNoCell() throws IOException {
    Needs.that(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
    Run run =
        compare(
            "backtrack -n 4..5 -o",
            Files.createSymbolicLink(folder.resolve("r.json"), Path.of("/dev/full")));
    Path spare = Path.of(run.err().replaceFirst("(?s).*safe in (\\S+)\\. .*", "$1"));
    assertThat(ResultsFile.read(spare).cells()).hasSize(2);
    assertThat(run.exit()).isEqualTo(2);
    Files.delete(spare);
  }

  @ParameterizedTest
  @CsvSource({
    "count 11, 2680",
    "count 12 --unique, 1787",
    "count 2, 0",
    "count 9 --block a1 --with choco:mirror, 324",
    "count 8 --unique --with backtrack, 12"
  })
  void shardsAddUpAndNoneCountsTwice(String command, String count) throws IOException {
    for (int shard = 1; shard <= 3; shard++) {
      assertThat(queens(command + " --shard " + shard + "/3 --checkpoint", part(shard)).out())
          .isEmpty();
    }
    assertThat(queens("merge", part(1), part(2), part(3), Files.copy(part(2), part(4))))
        .isEqualTo(
            new Run(0, count + "\n", "Given more than once, and counted once: shard 2 of 3.\n"));
    Run partial = queens("merge", part(1), part(3));
    assertThat(partial.err()).contains("Missing shard 2 of 3");
    assertThat(partial.out()).isEmpty();
    assertThat(partial.exit()).isEqualTo(3);
  }

  @Test
  void foreignUnfinishedAndDamagedPartsAreNamed() throws IOException {
    queens("count 20 --time-limit 20ms --shard 1/2 --checkpoint", part(1));
    queens("count 10 --shard 2/2 --checkpoint", part(2));
    assertThat(queens("merge", part(1)).err()).contains("Unfinished shard 1 of 2");
    assertThat(queens("merge", part(1), part(2)).err()).contains("parts of different jobs");
    assertThat(queens("count 10 --queen a1 --shard 2/2 --checkpoint", part(2)).err())
        .contains("the givens differ");
    String damaged = Files.readString(part(2)).replace("\"sum\" : ", "\"sum\" : 1");
    assertThat(
            queens("count 10 --shard 2/2 --checkpoint", Files.writeString(part(2), damaged)).err())
        .contains("checksum");
    assertThat(part(2)).hasContent(damaged);
  }

  @Test
  void comparisonsMergeAndDifferentHardwareIsNotRanked() throws IOException {
    compare("backtrack propagate -n 5..7 --shard 1/2 -o", part(1));
    compare("backtrack propagate -n 5..7 --shard 2/2 -o", part(2));
    assertThat(queens("merge", part(1), part(2)).prose()).contains("Verdict: agree", "fastest");
    assertThat(queens("merge", part(1)).exit()).isEqualTo(3);
    Files.writeString(
        part(2),
        Files.readString(part(2)).replace("\"processor\" : \"", "\"processor\" : \"Another "));
    assertThat(queens("merge", part(1), part(2)).prose())
        .contains("Verdict: agree", "different hardware")
        .doesNotContain("fastest");
  }

  private Path part(int number) {
    return folder.resolve("part" + number + ".json");
  }
}
