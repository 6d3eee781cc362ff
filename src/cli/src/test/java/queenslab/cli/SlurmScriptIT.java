package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the job-array script submits and publishes, with an sbatch that runs each job at once. */
class SlurmScriptIT extends Packaged {
  private static final String SBATCH =
      """
      echo "$*" >> submitted
      tasks=1
      while case $1 in --*) ;; *) false ;; esac do
        case $1 in --array=*) tasks=${1#*-*-*-} ;; esac
        shift
      done
      while [ "$tasks" -gt 0 ]; do
        SLURM_ARRAY_TASK_ID=$tasks "$@" >> log 2>&1
        tasks=$((tasks - 1))
      done
      echo 7
      """;

  private Scripts slurm;

  @BeforeEach
  void standInForSlurm() throws IOException {
    slurm = new Scripts(folder.resolve("bin"));
    slurm.add("sbatch", SBATCH);
    slurm.add("queens", "[ \"$1\" = --version ] || exec '" + QUEENS + "' \"$@\"");
    slurm.add("scontrol", "echo 'MaxArraySize            = 11'");
  }

  private Run submit(String line) throws Exception {
    Stream<String> words = Run.words(line).stream();
    return Run.process(
        slurm
            .command(Stream.concat(Stream.of(Needs.example("slurm-count.sh")), words).toArray())
            .directory(folder.toFile()));
  }

  @Test
  void anEarlierJobInTheFolderIsNeverPublished() throws Exception {
    Path parts = Files.createDirectory(folder.resolve("parts"));
    Run.queens("count 8 --shard 1/1 --checkpoint", parts.resolve("part-1.json"));
    Files.copy(parts.resolve("part-1.json"), parts.resolve("part-2.json"));
    Files.writeString(parts.resolve("count.txt"), "92\n");

    assertThat(submit("queens parts 1 8 --unique").exit()).isZero();
    assertThat(folder.resolve("log")).content().contains("another count", "no task finished");
    assertThat(parts.resolve("count.txt")).doesNotExist();
    assertThat(parts.resolve("earlier-count.txt")).hasContent("92");
    assertThat(submit("queens parts 1 9").err()).contains("holds the count of 8 in 1 shards");

    Files.delete(parts.resolve("part-1.json"));
    assertThat(submit("--cores 4 queens parts 1 9").exit()).isZero();
    assertThat(parts.resolve("count.txt")).hasContent("352");
    assertThat(folder.resolve("submitted")).content().contains("--cpus-per-task=4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "queens parts 11 20 | MaxArraySize, 11",
        "queens parts 4 20 --threads 8 | with --cores K",
        "--cores all queens parts 4 20 | positive whole numbers"
      })
  void whatCannotRunIsNotSubmitted(String line, String message) throws Exception {
    Run run = submit(line);
    assertThat(run.err()).contains(message);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(folder.resolve("submitted")).doesNotExist();
  }
}
