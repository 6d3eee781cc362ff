package queenslab.compare.contender;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import queenslab.core.internal.text.Text;

/** A user's program crashed, or gave what is no board at all. The message is for the user. */
public final class ProgramFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean wrong;

  public ProgramFailure(String message) {
    this(message, false);
  }

  private ProgramFailure(String message, boolean wrong) {
    super(message);
    this.wrong = wrong;
  }

  /** It ran, and its answer is wrong on the face of it. */
  public static ProgramFailure wrong(String message) {
    return new ProgramFailure(message, true);
  }

  public boolean isWrongAnswer() {
    return wrong;
  }

  /** The root cause, and the place in the contender's own code from which it came. */
  public static String describe(Throwable thrown) {
    Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
    return "it threw "
        + Text.shorten(Text.printable(cause.toString()), 300)
        + Stream.of(cause.getStackTrace())
            .filter(
                frame ->
                    !frame.getClassName().matches("(java|jdk|org\\.chocosolver|com\\.google)\\..*"))
            .limit(1)
            .map(frame -> "\nat " + frame)
            .collect(joining());
  }
}
