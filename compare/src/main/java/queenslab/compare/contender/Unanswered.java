package queenslab.compare.contender;

import static java.util.stream.Collectors.joining;

import java.util.function.Supplier;
import java.util.stream.Stream;
import queenslab.compare.results.Status;
import queenslab.core.BadInputException;
import queenslab.core.internal.engine.UnavailableException;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;

/** A run that left nothing to judge, and how it ended. This is never a finding of WRONG. */
public class Unanswered extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Status status;
  private String prefix = "";

  public Unanswered(Status status, String message) {
    super(message);
    this.status = status;
  }

  /** How a run ended that threw this. */
  public static Unanswered of(Throwable thrown) {
    if (thrown instanceof Unanswered known) {
      return known;
    }
    if (thrown instanceof BadInputException) {
      return new Unanswered(
          thrown instanceof UnsupportedException
              ? Status.UNSUPPORTED
              : thrown instanceof UnavailableException ? Status.UNAVAILABLE : Status.BAD_INPUT,
          String.valueOf(thrown.getMessage()));
    }
    return thrown instanceof OutOfMemoryError
        ? new Unanswered(
            Status.OUT_OF_MEMORY,
            "it ran out of memory, with a heap of %d MB. --heap sets a larger one."
                .formatted(Runtime.getRuntime().maxMemory() >> 20))
        : new Unanswered(Status.CRASHED, describe(thrown));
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

  /** Has whatever goes wrong in the work carry a contender's name, for where no table gives it. */
  public static <T> T naming(String name, Supplier<T> work) {
    try {
      return work.get();
    } catch (Unanswered e) {
      e.prefix = name + ": ";
      throw e;
    }
  }

  public String namedNote() {
    return prefix + note();
  }

  public Status status() {
    return status;
  }

  /** The message for whoever named the contender on the command line. */
  public String note() {
    return String.valueOf(getMessage());
  }
}
