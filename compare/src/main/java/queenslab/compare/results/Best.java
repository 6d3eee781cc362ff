package queenslab.compare.results;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import queenslab.core.Board;

/**
 * How far a search for a best board got.
 *
 * @param board the best that it found, if any
 * @param improvements each board that was better than all before it, with the verifier's value
 * @param bound a value that, by its own account, no board can beat. A proof makes it the best
 *     value.
 * @param seconds how long the run lasted
 */
public record Best(
    @Nullable Board board, List<Step> improvements, @Nullable Long bound, double seconds) {
  /** An improvement, and when it came. */
  public record Step(double seconds, long value) {}

  public OptionalLong value() {
    return improvements.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(improvements.get(improvements.size() - 1).value());
  }
}
