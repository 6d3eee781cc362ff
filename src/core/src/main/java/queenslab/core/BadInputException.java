package queenslab.core;

/** Input that cannot be used. The message names the cause and is fit to show to a user. */
public class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }
}
