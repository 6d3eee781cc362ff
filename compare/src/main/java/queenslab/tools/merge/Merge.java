package queenslab.tools.merge;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import queenslab.compare.results.Combine;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.tools.count.Checkpoint;
import queenslab.tools.count.CountMerge;

/** What the files of a sharded job add up to. The first file says which kind of job it was. */
public sealed interface Merge {
  /** The checkpoints of a count, added up. */
  record OfCount(CountMerge sum) implements Merge {}

  /** The shards of a comparison, joined. */
  record OfComparison(Results results) implements Merge {}

  static Merge of(List<Path> files, Consumer<String> notes) {
    if (!Checkpoint.isOne(files.get(0))) {
      return new OfComparison(Combine.shards(read(files, ResultsFile::read, notes), notes));
    }
    CountMerge sum = CountMerge.of(read(files, Checkpoint::read, notes));
    sum.notes().forEach(notes);
    return new OfCount(sum);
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
