package queenslab.core.internal.engine;

import java.util.List;
import queenslab.core.BadInputException;

/** A name or word that nothing takes, with the ones that it might be a slip for. */
public final class UnknownWordException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final String typed;
  private final transient List<String> known;

  UnknownWordException(String message, String typed, List<String> known) {
    super(message);
    this.typed = typed;
    this.known = known;
  }

  public String typed() {
    return typed;
  }

  public List<String> known() {
    return known;
  }
}
