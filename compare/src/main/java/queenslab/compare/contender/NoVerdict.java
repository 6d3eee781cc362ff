package queenslab.compare.contender;

import queenslab.compare.results.Status;

/** A program ran to its end, but what it printed shows it neither right nor wrong. */
public final class NoVerdict extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status status;

  private NoVerdict(Status status, String message) {
    super(message);
    this.status = status;
  }

  public static NoVerdict notUnderstood(String why) {
    return new NoVerdict(
        Status.NOT_UNDERSTOOD,
        why
            + ". Say which part is the count or the boards with --answer, as in --answer 'Result:"
            + " (.*)'.");
  }

  public static NoVerdict unchecked(String why) {
    return new NoVerdict(Status.UNCHECKED, why);
  }

  public Status status() {
    return status;
  }
}
