package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.queens;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.tools.count.Checkpoint;

/** Counts that release 072d52f started, and shards that are cut up in different ways. */
class CountSchemesTest {
  private static final Path RELEASE = Path.of("src/test/resources/release/checkpoints");

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({
    "13, count 13, 73712",
    "13-unique, count 13 --unique, 9233",
    "14, count 14, 365596",
    "14-unique, count 14 --unique, 45752"
  })
  void theReleasesWorkIsFinishedAndMerged(String job, String command, String count)
      throws IOException {
    Path whole = copy(job + "-whole.json");
    assertThat(queens("merge", whole).err()).contains("Unfinished");
    assertThat(queens(command + " --checkpoint", whole).out()).isEqualTo(count + "\n");

    Path started = copy(job + "-1.json");
    Path finished = copy(job + "-2.json");
    Path fresh = folder.resolve("3.json");
    assertThat(queens(command + " --shard 1/3 --checkpoint", started).err()).contains("Resuming");
    queens(command + " --shard 3/3 --checkpoint", fresh);
    assertThat(queens("merge", started, finished, fresh).out()).isEqualTo(count + "\n");
  }

  @Test
  void fastShardsMergeWithEachOtherAndResumeAsTheyBegan() {
    Path first = folder.resolve("1.json");
    Path second = folder.resolve("2.json");
    queens("count 12 --fast-shards --shard 1/2 --checkpoint", first);
    queens("count 12 --fast-shards --shard 2/2 --checkpoint", second);
    assertThat(queens("count 12 --shard 2/2 --checkpoint", second).err()).contains("Resuming");
    assertThat(queens("merge", first, second).out()).isEqualTo("14200\n");
  }

  @Test
  void fastShardsNeverMixWithOthers() throws IOException {
    Path fast = folder.resolve("3.json");
    queens("count 14 --fast-shards --shard 3/3 --checkpoint", fast);
    assertThat(queens("merge", copy("14-2.json"), fast).err())
        .contains("different jobs", "--fast-shards");
    Path started = copy("14-1.json");
    assertThat(queens("count 14 --fast-shards --shard 1/3 --checkpoint", started).err())
        .contains("another count", "--fast-shards");
    assertThat(started).hasSameBinaryContentAs(RELEASE.resolve("14-1.json"));
    assertThat(queens("count 14 --fast-shards").err()).contains("needs --shard");
  }

  private Path copy(String name) throws IOException {
    return Files.copy(RELEASE.resolve(name), folder.resolve(name));
  }

  @ParameterizedTest
  @CsvSource({
    "count 9, 2, 'at least', 352",
    "count 9 --unique --with choco, 1, finds 47 boards, 46",
    "count 10, 1, finds 725 boards, 724"
  })
  void aMergedCountIsHeldAgainstThePublishedOne(String count, int shards, String fault, int right)
      throws IOException {
    Path part = folder.resolve("1.json");
    queens(count + " --shard 1/" + shards + " --checkpoint", part);
    Checkpoint saved = Checkpoint.read(part);
    Files.writeString(
        part,
        new Checkpoint(
                saved.job(),
                saved.shard(),
                saved.owned(),
                saved.doneBelow(),
                saved.alsoDone(),
                right + 1,
                saved.seconds(),
                saved.counters(),
                "")
            .toJson());

    Run run = queens("merge", part, "-o", folder.resolve("count.txt"));

    assertThat(run.err()).contains(fault, "the published count says " + right);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(folder.resolve("count.txt")).doesNotExist();
  }
}
