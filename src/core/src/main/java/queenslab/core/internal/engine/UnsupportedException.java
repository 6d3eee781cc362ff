package queenslab.core.internal.engine;

import java.util.stream.Stream;
import queenslab.core.BadInputException;

/** A well-formed request that a contender cannot meet. In a sweep it costs only its own cells. */
public final class UnsupportedException extends BadInputException {
  private static final long serialVersionUID = 1;

  public UnsupportedException(String reason) {
    super(reason);
  }

  /** Refuses if the condition holds. The words fill the reason's places. */
  public static void refuseIf(boolean condition, String reason, Enum<?>... words) {
    if (condition) {
      throw new UnsupportedException(reason.formatted(Stream.of(words).map(Axis::word).toArray()));
    }
  }
}
