package queenslab.compare.results;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import queenslab.core.BadInputException;

/** Keeps track of which shards a merge has been given. */
public final class ShardCoverage {
  private final int count;
  private final BitSet given = new BitSet();
  private final BitSet finished = new BitSet();
  private final BitSet repeated = new BitSet();

  private ShardCoverage(int count) {
    this.count = count;
  }

  /** Refuses parts that are not of one job, which {@code difference} tells by saying how. */
  public static <T> ShardCoverage of(
      Map<Path, T> parts,
      Function<T, Shard> shardOf,
      Predicate<T> isFinished,
      BiFunction<T, T, Optional<String>> difference) {
    Map.Entry<Path, T> first = parts.entrySet().iterator().next();
    ShardCoverage coverage = new ShardCoverage(shardOf.apply(first.getValue()).count());
    parts.forEach(
        (file, part) -> {
          Optional<String> how =
              shardOf.apply(part).count() == coverage.count
                  ? difference.apply(first.getValue(), part)
                  : Optional.of("the number of shards differs");
          if (how.isPresent()) {
            throw new BadInputException(
                file + " and " + first.getKey() + " are parts of different jobs: " + how.get());
          }
          coverage.add(shardOf.apply(part), isFinished.test(part));
        });
    return coverage;
  }

  private void add(Shard shard, boolean isFinished) {
    if (given.get(shard.index())) {
      repeated.set(shard.index());
    }
    given.set(shard.index());
    if (isFinished) {
      finished.set(shard.index());
    }
  }

  public boolean complete() {
    return finished.cardinality() == count;
  }

  public List<String> notes() {
    BitSet missing = new BitSet();
    missing.set(1, count + 1);
    missing.andNot(given);
    BitSet unfinished = (BitSet) given.clone();
    unfinished.andNot(finished);
    return Stream.of(
            note("Missing", missing),
            note("Unfinished", unfinished),
            note("Given more than once, and counted once:", repeated))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<String> note(String what, BitSet shards) {
    return shards.isEmpty()
        ? Optional.empty()
        : Optional.of(
            what
                + (shards.cardinality() == 1 ? " shard " : " shards ")
                + Shard.ranges(shards)
                + " of "
                + count
                + ".");
  }
}
