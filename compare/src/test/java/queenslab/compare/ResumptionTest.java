package queenslab.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.compare.results.Cell;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.Json;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.compare.results.ResultsLog;
import queenslab.compare.results.Resumption;
import queenslab.compare.results.Shard;
import queenslab.compare.results.UnfinishedFiles;
import queenslab.core.Goal;

/** Which file an unfinished run is saved in, and which cells a later one takes over. */
class ResumptionTest {
  private static final Results FIRST = run(4, 5, 6);
  private static final Results SECOND = run(4, 5, 6);

  @TempDir private Path folder;
  private final List<String> notes = new ArrayList<>();

  private static Results run(int... sizes) {
    return Experiments.run(
        Experiments.IN_PROCESS, Goal.BOARDS, Experiments.sizes(sizes), "backtrack", "propagate");
  }

  private Path output() {
    return folder.resolve("r.json");
  }

  private Results resume(Experiment experiment) {
    return Resumption.furthest(experiment, Shard.WHOLE, List.of(output()), notes::add);
  }

  /**
   * Saves as a run does that starts with these results, and is killed when it has so many cells.
   */
  private Results killed(Results start, Results whole, int cells) {
    ResultsLog log = new ResultsLog(output(), start);
    log.saveWhole(start);
    Results results = start;
    for (Cell cell : whole.cells().subList(start.cells().size(), cells)) {
      Results.Update update =
          new Results.Update(
              cell.instance(),
              cell.contender(),
              whole.machines().get(0),
              cell.answer(),
              null,
              List.of());
      results = results.with(List.of(update));
      log.save(results, update);
    }
    return results;
  }

  private Results killed(Results whole, int cells) {
    return killed(Results.empty(whole.experiment(), Shard.WHOLE), whole, cells);
  }

  @Test
  void aKilledSecondRunLeavesTheFirstAndIsResumedInItsOwnFile() throws IOException {
    Files.writeString(output(), ResultsFile.toJson(FIRST));
    Results part = killed(SECOND, 2);
    assertThat(ResultsFile.read(output())).isEqualTo(FIRST);
    assertThat(resume(SECOND.experiment()).cells()).isEqualTo(part.cells());
    assertThat(notes).singleElement().asString().contains("r.unfinished.json", "2 of 6 cells");

    killed(part, SECOND, 5);
    assertThat(resume(SECOND.experiment()).cells()).hasSize(5);
    assertThat(folder.toFile().list()).containsOnly("r.json", "r.unfinished.json");
  }

  @Test
  void noRunReplacesAnUnfinishedOneAndTheFurthestIsResumed() {
    killed(FIRST, 2);
    Results furthest = killed(SECOND, 4);
    killed(FIRST, 1);
    assertThat(folder.toFile().list())
        .containsOnly("r.json", "r.unfinished.json", "r.unfinished-2.json");
    assertThat(resume(FIRST.experiment()).cells()).isEqualTo(furthest.cells());
  }

  @Test
  void onlyTheSameExperimentIsResumedOrClearedAway() throws IOException {
    Results other = run(4, 5);
    Files.writeString(output(), ResultsFile.toJson(other));
    assertThatThrownBy(() -> resume(FIRST.experiment())).hasMessageContaining("the puzzles differ");
    killed(FIRST, 3);
    killed(other, 1);
    assertThat(resume(FIRST.experiment()).cells()).hasSize(3);
    UnfinishedFiles.removeCopies(SECOND, output());
    assertThat(folder.toFile().list()).containsOnly("r.json", "r.unfinished-2.json");
  }

  @Test
  void aCommandsCellsAreRedone() throws IOException {
    NamedContender command =
        NamedContender.of(
            "q",
            new ContenderSpec.Supplied(
                ContenderSpec.Clock.PROCESS, Json.read("{}", JsonNode.class)),
            Map.of());
    Experiment experiment = FIRST.experiment().withContenders(List.of(FIRST.contender(0), command));
    Results saved =
        new Results(
            experiment,
            Shard.WHOLE,
            FIRST.machines(),
            FIRST.cells(),
            List.of(),
            List.of(),
            List.of());
    Files.writeString(output(), ResultsFile.toJson(saved));
    assertThat(resume(experiment).cells()).extracting(Cell::contender).containsExactly(0, 0, 0);
    assertThat(notes).singleElement().asString().contains("Redoing 3 cells");
  }
}
