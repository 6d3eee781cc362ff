package queenslab.tools.merge;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.ExpectedAnswer;
import queenslab.compare.results.CellResult;
import queenslab.compare.results.Finding;
import queenslab.compare.results.Instance;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.tools.count.Checkpoint;

/** What the files of a sharded job add up to. The first file says which kind of job it was. */
public sealed interface Merge {
  /**
   * The checkpoints of a count, added up. Unless it is complete, that is a lower bound.
   *
   * @param fault what the checker finds wrong with the sum
   */
  record OfCount(long found, boolean complete, Optional<String> fault) implements Merge {}

  /** The shards of a comparison, joined. */
  record OfComparison(Results results) implements Merge {}

  static Merge of(List<Path> files, Consumer<String> notes) {
    if (!Checkpoint.isOne(files.get(0))) {
      return new OfComparison(Combine.shards(read(files, ResultsFile::read, notes), notes));
    }
    Map<Path, Checkpoint> parts = read(files, Checkpoint::read, notes);
    requireOneScheme(parts);
    ShardCoverage coverage =
        ShardCoverage.of(
            parts,
            Checkpoint::shard,
            Checkpoint::finished,
            (first, part) -> part.job().difference(first.job()));
    Checkpoint.Work job = parts.values().iterator().next().job();
    long found = sum(parts) / job.divisor();
    coverage.notes().forEach(notes);
    return new OfCount(found, coverage.complete(), fault(job, found, coverage.complete()));
  }

  /** Under two schemes a unit counts different boards, so their sums cannot be added. */
  private static void requireOneScheme(Map<Path, Checkpoint> parts) {
    Set<Checkpoint.Work> jobs = parts.values().stream().map(Checkpoint::job).collect(toSet());
    List<String> older =
        parts.entrySet().stream()
            .filter(part -> jobs.stream().anyMatch(part.getValue().job()::isOlderThan))
            .map(part -> part.getKey() + " (shard " + part.getValue().shard() + ")")
            .toList();
    if (!older.isEmpty()) {
      throw new BadInputException(
          "an older release began some parts, whose sums cannot be added to the others. To finish"
              + " the count, move these away, count their shards again, and merge: "
              + Text.list(older, "and"));
    }
  }

  /** A checkpoint holds only a fingerprint of its givens, so just the empty board has a check. */
  private static Optional<String> fault(Checkpoint.Work job, long found, boolean complete) {
    Puzzle empty = Puzzle.of(job.n());
    if (!job.puzzle().equals(Instance.fingerprint(empty))) {
      return Optional.empty();
    }
    StopReason reason = complete ? StopReason.COMPLETE : StopReason.GAVE_UP;
    return AnswerChecker.judge(
            CellResult.of(new Outcome(reason, found, Map.of(), Duration.ZERO, Duration.ZERO)),
            ExpectedAnswer.of(new Task(empty, Goal.COUNT, job.unique()), Optional.empty()))
        .map(Finding::words);
  }

  /** Of several copies of a shard, the one that got furthest counts. */
  private static long sum(Map<Path, Checkpoint> parts) {
    Map<Shard, Checkpoint> furthest = new HashMap<>();
    for (Map.Entry<Path, Checkpoint> file : parts.entrySet()) {
      Checkpoint part = file.getValue();
      Checkpoint earlier = furthest.getOrDefault(part.shard(), part);
      if (earlier.finished() && part.finished() && earlier.sum() != part.sum()) {
        throw new BadInputException(
            "%s and an earlier file both finish shard %s, with different sums. Count that shard again."
                .formatted(file.getKey(), part.shard()));
      }
      furthest.put(part.shard(), part.done() > earlier.done() ? part : earlier);
    }
    return furthest.values().stream().mapToLong(Checkpoint::sum).reduce(0, Math::addExact);
  }

  private static <T> Map<Path, T> read(
      List<Path> files, Function<Path, T> reader, Consumer<String> notes) {
    Map<Path, T> parts = new LinkedHashMap<>();
    for (Path file : files) {
      if (parts.put(file, reader.apply(file)) != null) {
        notes.accept(file + " is named more than once, and counted once.");
      }
    }
    return parts;
  }
}
