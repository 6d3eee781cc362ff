package queenslab.core.internal.engine;

import queenslab.core.BadInputException;

/** A well-formed request that a contender cannot meet. In a sweep it costs only its own cells. */
public final class UnsupportedException extends BadInputException {
  private static final long serialVersionUID = 1;

  public UnsupportedException(String reason) {
    super(reason);
  }
}
