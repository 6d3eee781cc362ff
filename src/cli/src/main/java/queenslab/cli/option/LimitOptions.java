package queenslab.cli.option;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.core.internal.text.Text;

/** The options that cut a search short. */
public final class LimitOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "Stop a search after this long, as in 500ms, 10s or 2m.")
  private @Nullable Duration time;

  @Option(
      names = "--failure-limit",
      paramLabel = "K",
      converter = Values.Positive.class,
      description =
          "Stop a search at K failures (conflicts, for cpsat). Unlike time, this is repeatable.")
  private @Nullable Long failures;

  /** The time limit of a command that always has one. */
  public Duration timeOrMinute() {
    return time != null ? time : Duration.ofMinutes(1);
  }

  public @Nullable Long failures() {
    return failures;
  }

  public Limits limits(Terminal terminal) {
    Limits limits = Limits.NONE.withCancellation(terminal::interrupted);
    Limits timed = time == null ? limits : limits.withTime(time);
    return failures == null ? timed : timed.withFailures(failures);
  }

  /** The start of a note on a search that did not finish. */
  public static String why(StopReason reason) {
    return switch (reason) {
      case TIME_LIMIT -> "Stopped at the time limit";
      case FAILURE_LIMIT -> "Stopped at the failure limit";
      case GAVE_UP -> "Gave up";
      case CANCELLED -> "Interrupted";
      case BOARD_LIMIT, COMPLETE -> "Stopped";
    };
  }

  /** As in "Interrupted, after 3 boards." */
  public static String after(StopReason reason, long count, String noun) {
    return why(reason) + ", after " + Text.count(count, noun) + ".";
  }
}
