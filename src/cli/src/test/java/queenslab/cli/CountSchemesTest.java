package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static queenslab.cli.Run.queens;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
    Path third = folder.resolve("3.json");
    String begun = Checkpoint.read(started).job().scheme();
    assertThat(queens(command + " --shard 1/3 --checkpoint", started).err()).contains("Resuming");
    queens(command + " --shard 3/3 --checkpoint", third);
    assertThat(Checkpoint.read(third).job().scheme()).isNotEqualTo(begun);

    Run mixed = queens("merge", started, finished, third);
    assertThat(mixed.err())
        .contains("count their shards again", started + " (shard 1/3)", finished + " (shard 2/3)")
        .doesNotContain(third.toString());
    assertThat(mixed.exit()).isEqualTo(2);

    // The third shard, as that release would have saved it before its first unit.
    Checkpoint fast = Checkpoint.read(third);
    Checkpoint.Work old = Checkpoint.read(started).job();
    Path begunBefore = folder.resolve("old-3.json");
    Files.writeString(
        begunBefore,
        new Checkpoint(old, fast.shard(), fast.owned(), 0, List.of(), 0, 0, List.of(), "")
            .toJson());
    queens(command + " --shard 3/3 --checkpoint", begunBefore);
    assertThat(queens("merge", started, finished, begunBefore).out()).isEqualTo(count + "\n");

    Files.delete(started);
    Files.delete(finished);
    queens(command + " --shard 1/3 --checkpoint", started);
    queens(command + " --shard 2/3 --checkpoint", finished);
    assertThat(queens("merge", started, finished, third).out()).isEqualTo(count + "\n");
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
