package queenslab.compare.results;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps track of which shards a merge has been given. */
public final class ShardCoverage {
  private final int count;
  private final BitSet given = new BitSet();
  private final BitSet finished = new BitSet();
  private final BitSet repeated = new BitSet();

  public ShardCoverage(int count) {
    this.count = count;
  }

  public void add(Shard shard, boolean isFinished) {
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
