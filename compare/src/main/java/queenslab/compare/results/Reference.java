package queenslab.compare.results;

import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;

/**
 * The untimed backtracker's answer for an instance. It has a digest if all boards are wanted.
 *
 * @param boards all that it found, for a report to draw, if the board is no larger than a
 *     chessboard. With an objective, just its best.
 */
public record Reference(int instance, long count, @Nullable String digest, List<Board> boards) {
  public static final int LARGEST_KEPT = 8;

  public Reference at(int otherInstance) {
    return new Reference(otherInstance, count, digest, boards);
  }

  /** The boards are left out, since version 1 has none. */
  public boolean agreesWith(Reference other) {
    return count == other.count
        && (digest == null || other.digest == null || digest.equals(other.digest));
  }
}
