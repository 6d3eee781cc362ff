package queenslab.compare.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import queenslab.core.Outcome;
import queenslab.core.internal.engine.SearchContext;

/**
 * What one contender did on one instance.
 *
 * @param found the boards found, which is only a lower bound unless the status is complete
 * @param verified how many boards went through the verifier
 * @param digest of the set of boards, if the whole set was seen
 * @param defect what is wrong on the face of it: an invalid board, or counts that vary between runs
 * @param settings the expanded name of what really ran
 * @param review what was learnt about the contender itself, if it is a supplied one
 * @param best with an objective, how far the search got
 */
public record CellResult(
    Status status,
    long found,
    long verified,
    @Nullable String digest,
    @Nullable Finding defect,
    Map<String, Long> counters,
    @Nullable Timing timing,
    String settings,
    String note,
    @Nullable Notes review,
    @Nullable Best best) {

  /** An answer with nothing to show but the reason. */
  public static CellResult none(Status status, String note) {
    return new CellResult(status, 0, 0, null, null, Map.of(), null, "", note, null, null);
  }

  /** What a run says of itself, with nothing checked. */
  public static CellResult of(Outcome run) {
    Status status = Status.of(run.reason());
    return new CellResult(
        status, run.found(), 0, null, null, run.counters(), null, "", "", null, null);
  }

  /** Only a run that finished has a time. */
  public CellResult measured(String ran, Timing took) {
    return with(defect, complete() ? took : null, ran, note, review);
  }

  public CellResult withReview(Notes learnt) {
    return with(defect, timing, settings, note, learnt);
  }

  /** Whether its JVM is dead, or still busy with this run, so that the next needs a new one. */
  public boolean spoiltItsJvm() {
    return status.crashed()
        || status == Status.HUNG
        || counters.containsKey(SearchContext.ABANDONED);
  }

  public boolean complete() {
    return status == Status.COMPLETE;
  }

  /** Whether it is wrong on the face of it, whatever the right answer is. */
  public boolean faulty() {
    return defect != null || status.crashed();
  }

  /** In how many JVMs it has been timed. */
  public int forks() {
    return timing == null ? 0 : timing.forks();
  }

  public CellResult withDefect(@Nullable Finding found) {
    return with(found, timing, settings, note, review);
  }

  public CellResult withTiming(@Nullable Timing other) {
    return with(defect, other, settings, note, review);
  }

  public CellResult withNote(String other) {
    return with(defect, timing, settings, other, review);
  }

  private CellResult with(
      @Nullable Finding defect,
      @Nullable Timing timing,
      String settings,
      String note,
      @Nullable Notes review) {
    return new CellResult(
        status, found, verified, digest, defect, counters, timing, settings, note, review, best);
  }
}
