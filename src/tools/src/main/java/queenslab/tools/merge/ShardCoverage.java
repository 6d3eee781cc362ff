package queenslab.tools.merge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;

/** Whether a merge has every shard in its finished state, and what to say of the others. */
record ShardCoverage(boolean complete, List<String> notes) {
  /** Refuses parts that are not of one job, which {@code difference} tells by saying how. */
  static <T> ShardCoverage of(
      Map<Path, T> parts,
      Function<T, Shard> shardOf,
      Predicate<T> isFinished,
      BiFunction<T, T, Optional<String>> difference) {
    Map.Entry<Path, T> first = parts.entrySet().iterator().next();
    int count = shardOf.apply(first.getValue()).count();
    BitSet missing = new BitSet();
    missing.set(1, count + 1);
    BitSet unfinished = (BitSet) missing.clone();
    BitSet repeated = new BitSet();
    for (Map.Entry<Path, T> part : parts.entrySet()) {
      Shard shard = shardOf.apply(part.getValue());
      Optional<String> how =
          shard.count() == count
              ? difference.apply(first.getValue(), part.getValue())
              : Optional.of("the number of shards differs");
      if (how.isPresent()) {
        String both = part.getKey() + " and " + first.getKey();
        throw new BadInputException(both + " are parts of different jobs: " + how.get());
      }
      repeated.set(shard.index(), !missing.get(shard.index()));
      missing.clear(shard.index());
      if (isFinished.test(part.getValue())) {
        unfinished.clear(shard.index());
      }
    }
    boolean complete = unfinished.isEmpty();
    unfinished.andNot(missing);
    List<String> notes = new ArrayList<>(note("Missing", missing, count));
    notes.addAll(note("Unfinished", unfinished, count));
    notes.addAll(note("Given more than once, and counted once:", repeated, count));
    return new ShardCoverage(complete, notes);
  }

  private static List<String> note(String what, BitSet shards, int count) {
    String noun = shards.cardinality() == 1 ? " shard " : " shards ";
    return shards.isEmpty()
        ? List.of()
        : List.of(what + noun + Shard.ranges(shards) + " of " + count + ".");
  }
}
