package queenslab.compare.internal.entry;

/**
 * A user's program crashed, or printed something that cannot be read. The message is for the user.
 */
public final class ProgramFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  ProgramFailure(String message) {
    super(message);
  }
}
