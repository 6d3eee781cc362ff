package queenslab.tools.count;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.compare.results.Shard;
import queenslab.compare.results.ShardCoverage;
import queenslab.core.BadInputException;

/**
 * The sum of the shards of a count.
 *
 * @param found the count if every shard is there and finished, and otherwise a lower bound
 */
public record CountMerge(long found, boolean complete, List<String> notes) {
  public static CountMerge of(Map<Path, Checkpoint> parts) {
    Map.Entry<Path, Checkpoint> first = parts.entrySet().iterator().next();
    Checkpoint model = first.getValue();
    ShardCoverage roll = new ShardCoverage(model.shard().count());
    Map<Shard, Checkpoint> furthest = new HashMap<>();
    parts.forEach(
        (file, part) -> {
          Optional<String> difference =
              part.shard().count() == model.shard().count()
                  ? part.job().difference(model.job())
                  : Optional.of("the number of shards differs");
          if (difference.isPresent()) {
            throw new BadInputException(
                file
                    + " and "
                    + first.getKey()
                    + " are parts of different jobs: "
                    + difference.get());
          }
          Checkpoint earlier = furthest.getOrDefault(part.shard(), part);
          if (earlier.finished() && part.finished() && earlier.sum() != part.sum()) {
            throw new BadInputException(
                file
                    + " and an earlier file both finish shard "
                    + part.shard()
                    + ", with different sums. Count that shard again.");
          }
          furthest.put(part.shard(), part.done() > earlier.done() ? part : earlier);
          roll.add(part.shard(), part.finished());
        });
    long sum = furthest.values().stream().mapToLong(Checkpoint::sum).reduce(0, Math::addExact);
    return new CountMerge(sum / model.job().divisor(), roll.complete(), roll.notes());
  }
}
