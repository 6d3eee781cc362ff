package queenslab.tools.count;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import queenslab.compare.results.Shard;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.Threads;

/** Works through one shard's units on several threads, and can say at any moment how far it is. */
final class LongCount {
  /** A prime above any number of units, so that multiplying by it shuffles them. */
  private static final long SHUFFLE = 2_654_435_761L;

  private final Division division;
  private final Shard shard;
  private final int owned;
  private final BitSet done = new BitSet();
  private long sum;

  LongCount(Division division, Shard shard) {
    this.division = division;
    this.shard = shard;
    int rounds = division.units() / shard.count();
    owned = rounds + (unitOfRound(rounds) < division.units() ? 1 : 0);
  }

  private int unitOfRound(int round) {
    int forwards = round * shard.count() + shard.index() - 1;
    return shard.owns(forwards) ? forwards : (round + 1) * shard.count() - shard.index();
  }

  synchronized void resume(Checkpoint saved) {
    done.set(0, saved.doneBelow());
    saved.alsoDone().forEach(done::set);
    sum = saved.sum();
  }

  /** Returns whether every unit is done. */
  boolean run(int threads, BooleanSupplier stop) {
    return Threads.forEach(
        owned,
        threads,
        () -> {
          Division.UnitCounter counter = division.newCounter(stop);
          return position -> isDone(position) || (!stop.getAsBoolean() && count(counter, position));
        });
  }

  private boolean count(Division.UnitCounter counter, int position) {
    // In shuffled order the units done so far are a fair sample, and so the estimate is fair.
    OptionalLong part = counter.count(unitOfRound((int) (position * SHUFFLE % owned)));
    part.ifPresent(value -> finish(position, value));
    return part.isPresent();
  }

  private synchronized boolean isDone(int position) {
    return done.get(position);
  }

  private synchronized void finish(int position, long value) {
    done.set(position);
    sum = Math.addExact(sum, value);
  }

  int units() {
    return owned;
  }

  synchronized int unitsDone() {
    return done.cardinality();
  }

  /** The count once a whole job is done, and until then a lower bound. */
  synchronized long found() {
    return sum / division.divisor();
  }

  synchronized Checkpoint checkpoint(Checkpoint.Work job, double seconds, List<String> counters) {
    int below = done.nextClearBit(0);
    List<Integer> also = done.stream().filter(position -> position > below).boxed().toList();
    return new Checkpoint(job, shard, owned, below, also, sum, seconds, counters, "");
  }
}
