package queenslab.compare.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.compare.results.Experiment;
import queenslab.core.BadInputException;

/**
 * The table of contenders by puzzle that a user asked for.
 *
 * @param metrics what the table shows; none leaves that to the format
 * @param puzzlesDown whether puzzles go down the side; empty leaves that to their number and kind
 */
public record Layout(List<Metric> metrics, Optional<Boolean> puzzlesDown) {
  public static final Layout DEFAULT = new Layout(List.of(), Optional.empty());

  public Layout {
    metrics =
        metrics.stream()
            // The steps of the runs that succeed would mislead without those of the others.
            .flatMap(one -> one == Metric.STEPS ? Stream.of(one, Metric.STUCK) : Stream.of(one))
            .distinct()
            .toList();
  }

  public void requireSuited(Experiment experiment) {
    for (Metric metric : metrics) {
      if (metric.is(Metric.Trait.OF_OBJECTIVE) && experiment.objective() == null) {
        throw new BadInputException(
            "--metric " + metric + " needs a comparison with --minimize or --maximize");
      }
    }
  }

  public boolean wantsTime() {
    return metrics.isEmpty() || metrics.stream().anyMatch(metric -> metric.is(Metric.Trait.TIMED));
  }
}
