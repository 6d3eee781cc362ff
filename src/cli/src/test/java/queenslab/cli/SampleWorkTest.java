package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import queenslab.compare.check.Verdict;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.compare.results.Status;
import queenslab.formats.TextFiles;

/** Each row of samples/table.txt gets its result from {@code mark}, and from {@code compare}. */
@Order(1)
class SampleWorkTest {
  private static final Path SAMPLES = Path.of("src/test/resources/samples");
  private static final Map<String, String> TOOLS =
      Map.of("py", "python3", "ipynb", "ipython3", "mzn", "minizinc", "c", "cc", "cpp", "c++");

  /** Samples with the same options and language are run as one class. */
  private static final Map<String, Batch> BATCHES = new HashMap<>();

  @TempDir private static Path folder;

  record Sample(String file, String options, String pattern) {
    String result() {
      return file.split("/")[0];
    }

    String language() {
      return FilenameUtils.getExtension(file);
    }

    String batch() {
      return options + " " + language();
    }

    String student() {
      return FilenameUtils.getBaseName(file);
    }
  }

  private record Batch(List<Map<String, String>> marks, Path compared) {}

  static List<Sample> samples() {
    return TextFiles.read(SAMPLES.resolve("table.txt"), 1)
        .lines()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split(" +\\| *", -1))
        .map(fields -> new Sample(fields[0], fields[1], fields[2]))
        .toList();
  }

  private static Batch run(Sample one) throws IOException {
    Path place = Files.createTempDirectory(folder, "batch");
    Path work = place.resolve("class");
    for (Sample sample : samples()) {
      if (sample.batch().equals(one.batch())) {
        FileUtils.copyFileToDirectory(
            SAMPLES.resolve(sample.file).toFile(), work.resolve(sample.student()).toFile());
      }
    }
    Path results = place.resolve("results.json");

    // A comparison's limit is on the clock, which a busy machine uses up sooner.
    String line =
        "compare --in-process --metric failures " + one.options.replace("1s", "2s") + " --model";
    assertThat(Run.queens(line, work, "-o", results).err()).doesNotContain("queens:");
    return new Batch(Marked.of("--layout plain " + one.options, work, place).rows(), results);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void getsTheResultThatItIsFiledUnder(Sample sample) throws IOException {
    Optional.ofNullable(TOOLS.get(sample.language())).ifPresent(Needs::program);
    if (!BATCHES.containsKey(sample.batch())) {
      BATCHES.put(sample.batch(), run(sample));
    }
    Batch batch = BATCHES.get(sample.batch());
    Map<String, String> row =
        batch.marks.stream()
            .filter(one -> one.get("student").equals(sample.student()))
            .findFirst()
            .orElseThrow();
    String whole = String.join(" | ", row.values());
    assertThat(row.get("result")).as(whole).isEqualTo(sample.result());
    assertThat(whole).containsPattern(sample.pattern);
    assertThat(row.get("score"))
        .as(whole)
        .matches(
            switch (sample.result()) {
              case "right" -> "1";
              case "not-understood", "unchecked", "unavailable" -> "";
              default -> "0(\\.\\d+)?";
            });

    assertThat(inCompare(ResultsFile.read(batch.compared), sample))
        .matches(
            switch (sample.result()) {
              // A comparison tells nothing that it cannot run from what does not compile.
              case "unchecked" -> "unchecked|bad-input";
              default -> sample.result();
            });
  }

  /** What a comparison says of a sample, in the words of the marks. */
  private static String inCompare(Results results, Sample sample) {
    int contender =
        IntStream.range(0, results.experiment().contenders().size())
            .filter(
                index ->
                    results.contender(index).name().endsWith(File.separator + sample.student()))
            .findFirst()
            .orElseThrow();
    Optional<Status> trouble =
        results.cells().stream()
            .filter(cell -> cell.contender() == contender && !cell.answer().complete())
            .map(cell -> cell.answer().status())
            .findFirst();
    if (Verdict.of(results).isWrong(contender)) {
      return trouble.filter(Status::crashed).map(Status::toString).orElse("WRONG");
    }
    return results.ownSize(contender).isPresent()
        ? "one-size"
        : trouble.map(Status::toString).orElse("right");
  }

  @Test
  void everySampleIsInTheTable() {
    assertThat(FileUtils.listFiles(SAMPLES.toFile(), null, true))
        .map(file -> FilenameUtils.separatorsToUnix("" + SAMPLES.relativize(file.toPath())))
        .isSubsetOf(
            Stream.concat(Stream.of("table.txt"), samples().stream().map(Sample::file)).toList());
  }
}
