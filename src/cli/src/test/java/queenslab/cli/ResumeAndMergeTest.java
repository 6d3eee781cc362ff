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
import queenslab.compare.results.Cell;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;

/** What is kept when saved comparisons meet changed inputs, or copies of themselves. */
class ResumeAndMergeTest {
  @TempDir private Path folder;

  private Path file(String name) {
    return folder.resolve(name);
  }

  @Test
  void mendedAndEditedPuzzlesAreRedoneAndTheOthersKept() throws IOException {
    Path puzzles = Files.createDirectory(file("puzzles"));
    Files.writeString(puzzles.resolve("a.dzn"), "n = 5;");
    Files.writeString(puzzles.resolve("b.dzn"), "n = ;");
    Files.writeString(puzzles.resolve("c.dzn"), "n = 6;");
    assertThat(compare("backtrack --file", puzzles, "-o", file("r.json")).exit()).isEqualTo(2);
    Cell kept = ResultsFile.read(file("r.json")).cell(0, 0).orElseThrow();
    Files.writeString(puzzles.resolve("b.dzn"), "n = 4;");
    Files.writeString(puzzles.resolve("c.dzn"), "n = 7;");
    Run run = compare("backtrack --resume --file", puzzles, "-o", file("r.json"));
    assertThat(run.err()).contains("1 of 3 cells done", "Redoing 2 cells");
    assertThat(run.exit()).isZero();
    Results results = ResultsFile.read(file("r.json"));
    assertThat(results.planned())
        .extracting(cell -> cell.answer().found())
        .containsExactly(10L, 2L, 40L);
    assertThat(results.cells()).contains(kept);
  }

  @Test
  void aMendedModelLosesItsFaultAndItsWitness() throws IOException {
    String right = Files.readString(Path.of("src/test/resources/release/Pairs.java"));
    Path model = Files.writeString(file("Pairs.java"), right.replace("slope = -1", "slope = 0"));
    assertThat(compare("-n 4 --model", model, "-o", file("r.json")).exit()).isEqualTo(1);
    Files.writeString(model, right);
    Run run = compare("-n 4 --resume --model", model, "-o", file("r.json"));
    assertThat(run.err()).contains("1 of 2 cells done", "Redoing 1 cell");
    assertThat(run.exit()).isZero();
    assertThat(ResultsFile.read(file("r.json")).witnesses()).isEmpty();
  }

  @Test
  void resumingAddsTheTimesThatAreMissingAndDropsNone() {
    String line = "compare backtrack -n 4..13 --failure-limit 10 --in-process --resume";
    queens(line + " --metric nodes -o", file("r.json"));
    assertThat(ResultsFile.read(file("r.json")).cell(0, 0).orElseThrow().answer().forks()).isZero();
    queens(line + " -o", file("r.json"));
    Results timed = ResultsFile.read(file("r.json"));
    assertThat(timed.cell(0, 0).orElseThrow().answer().forks()).isOne();
    queens(line + " --metric nodes -o", file("r.json"));
    assertThat(ResultsFile.read(file("r.json")).cells()).isEqualTo(timed.cells());
  }

  @Test
  void aBetterBoardInAnUnfinishedCopyRefutesAProof() throws IOException {
    Path proved = file("a.json");
    compare("backtrack -n 6 --minimize distance -o", proved);
    Path better =
        Files.writeString(
            file("b.json"),
            Files.readString(proved)
                .replace("\"complete\"", "\"timeout\"")
                .replaceAll("\"value\" : \\d+", "\"value\" : 1"));
    for (Run run : List.of(queens("merge", proved, better), queens("merge", better, proved))) {
      assertThat(run.prose()).contains("Verdict: disagree", "a better board than its optimum");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"found\" : 4 | \"found\" : 3 | 1 | count changes between runs",
        "\"digest\" : \" | \"digest\" : \"0 | 1 | set of boards changes between runs",
        "\"defect\" : null | \"defect\" : {\"kind\":\"REPEATED_BOARD\",\"facts\":[]} | 1 | more"
            + " than once",
        "\"complete\" | \"crashed\" | 1 | Verdict: disagree",
        "\"complete\",\\s+\"found\" : 4 | \"timeout\", \"found\" : 5 | 1 | at least 5",
        "\"complete\",\\s+\"found\" : 4 | \"timeout\", \"found\" : 3 | 0 | Verdict: agree",
        "\"count\" : 4 | \"count\" : 5 | 2 | disagree on the backtracker's answer",
        "\"cold_s\" : | \"cold_s\" : | 0 | counted once"
      })
  void copiesOfAShardAreHeldAgainstEachOtherInEitherOrder(
      String pattern, String replacement, int exit, String message) throws IOException {
    Path first = file("a.json");
    compare("propagate -n 6 -o", first);
    Path second =
        Files.writeString(
            file("b.json"), Files.readString(first).replaceFirst(pattern, replacement));
    for (Run run : List.of(queens("merge", first, second), queens("merge", second, first))) {
      assertThat(run.err() + run.prose()).contains(message);
      assertThat(run.exit()).isEqualTo(exit);
    }
  }
}
