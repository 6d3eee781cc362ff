package queenslab.compare.internal.results;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;

/**
 * A cell's raw samples, in seconds. Sample i is {@code buildS[i] + searchS[i]}.
 *
 * @param coldS the first run, before any warm-up on this puzzle
 * @param batch each sample is the mean of this many runs
 * @param forkStarts the index of the first sample from each JVM
 * @param peakResidentBytes of the whole worker process, where the system tells
 */
public record Timing(
    double coldS,
    int batch,
    List<Double> buildS,
    List<Double> searchS,
    List<Integer> forkStarts,
    @Nullable Long peakResidentBytes,
    @Nullable Long peakHeapBytes) {
  public Timing {
    if (buildS.isEmpty() || buildS.size() != searchS.size()) {
      throw new BadInputException(
          "a timing needs as many build samples as search samples, and at least one");
    }
    if (forkStarts.isEmpty()
        || forkStarts.get(0) != 0
        || !forkStarts.equals(
            forkStarts.stream().filter(i -> i < buildS.size()).distinct().sorted().toList())) {
      throw new BadInputException("the forks' starts must rise from 0, within the samples");
    }
  }

  public int forks() {
    return forkStarts.size();
  }

  /** The samples of each JVM, round by round. */
  public List<List<Double>> totalsByFork() {
    List<Double> all = totals();
    return IntStream.range(0, forks())
        .mapToObj(
            fork ->
                all.subList(
                    forkStarts.get(fork),
                    fork + 1 < forks() ? forkStarts.get(fork + 1) : all.size()))
        .toList();
  }

  public List<Double> totals() {
    return IntStream.range(0, buildS.size()).mapToObj(i -> buildS.get(i) + searchS.get(i)).toList();
  }
}
