package queenslab.compare.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;

/**
 * A cell's raw samples, in seconds. Sample i is {@code buildS[i] + searchS[i]}.
 *
 * @param coldS the first run, before any warm-up on this puzzle
 * @param batch each sample is the median of at least this many runs (in version 1, their mean)
 * @param forkStarts the index of the first sample from each JVM
 * @param heldUp during how many samples the worker was kept waiting for a processor
 * @param peakResidentBytes of the whole worker process, where the system tells
 */
public record Timing(
    double coldS,
    int batch,
    List<Double> buildS,
    List<Double> searchS,
    List<Integer> forkStarts,
    int heldUp,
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

  /** This cold run, with the samples that followed it in the same JVM. */
  public Timing withSamples(List<Timing> samples) {
    return joined(samples, List.of(0));
  }

  /** With the samples of further JVMs. */
  public Timing plus(Timing later) {
    Stream<Integer> laterStarts = later.forkStarts.stream().map(start -> start + buildS.size());
    return joined(List.of(this, later), Stream.concat(forkStarts.stream(), laterStarts).toList());
  }

  private Timing joined(List<Timing> parts, List<Integer> starts) {
    List<Timing> all = Stream.concat(Stream.of(this), parts.stream()).toList();
    return new Timing(
        coldS,
        parts.stream().mapToInt(Timing::batch).min().orElseThrow(),
        parts.stream().flatMap(part -> part.buildS.stream()).toList(),
        parts.stream().flatMap(part -> part.searchS.stream()).toList(),
        starts,
        parts.stream().mapToInt(Timing::heldUp).sum(),
        highest(all.stream().map(Timing::peakResidentBytes)),
        highest(all.stream().map(Timing::peakHeapBytes)));
  }

  private static @Nullable Long highest(Stream<@Nullable Long> peaks) {
    return peaks.filter(Objects::nonNull).max(Long::compare).orElse(null);
  }

  public int forks() {
    return forkStarts.size();
  }

  /** The samples of each JVM, round by round. */
  public List<List<Double>> totalsByFork() {
    List<List<Double>> forks = new ArrayList<>();
    for (int i = 0; i < buildS.size(); i++) {
      if (forkStarts.contains(i)) {
        forks.add(new ArrayList<>());
      }
      forks.get(forks.size() - 1).add(buildS.get(i) + searchS.get(i));
    }
    return forks;
  }
}
