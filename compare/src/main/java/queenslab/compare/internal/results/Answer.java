package queenslab.compare.internal.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one contender did on one instance.
 *
 * @param found the boards found, which is only a lower bound unless the status is complete
 * @param verified how many boards went through the verifier
 * @param digest of the set of boards, if the whole set was seen
 * @param defect what is wrong on the face of it: an invalid board, or counts that vary between runs
 * @param settings the expanded name of what really ran
 */
public record Answer(
    Status status,
    long found,
    long verified,
    @Nullable String digest,
    @Nullable String defect,
    Map<String, Long> counters,
    @Nullable Timing timing,
    String settings,
    String note) {
  /** An answer with nothing to show but the reason. */
  public static Answer none(Status status, String note) {
    return new Answer(status, 0, 0, null, null, Map.of(), null, "", note);
  }

  public boolean complete() {
    return status == Status.COMPLETE;
  }
}
