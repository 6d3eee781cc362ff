package queenslab.core.internal.engine;

import queenslab.core.BadInputException;

/** An engine's library does not work on this machine. */
public final class UnavailableException extends BadInputException {
  private static final long serialVersionUID = 1;

  public UnavailableException(String reason) {
    super(reason);
  }
}
