package queenslab.compare.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was learnt about a supplied contender itself, beside its answers.
 *
 * @param search which search ran, or "" where there is no choice
 * @param remarks how the work was read, where that is not plain from its source
 * @param cause a mistake that is there to see in the code, and would explain a wrong answer
 * @param ownSize the check at the size that it is written for, if it builds no other
 */
public record Notes(
    String search, List<String> remarks, @Nullable String cause, @Nullable OwnSize ownSize) {
  /**
   * An untimed check on the empty board.
   *
   * @param complete false if only the boards of a short search were checked
   * @param fault what is wrong with them, if anything
   */
  public record OwnSize(
      int n, long found, boolean complete, @Nullable Finding fault, @Nullable Witness witness) {

    /** Whether a short search found no board to check. */
    public boolean isUnchecked() {
      return fault == null && !complete && found == 0;
    }
  }
}
