package queenslab.cli.option;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Limits;
import queenslab.core.StopReason;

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
      converter = FailureLimit.class,
      description =
          "Stop a search at K failures (conflicts, for cpsat). Unlike time, this is repeatable.")
  private @Nullable Long failures;

  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  public Optional<Long> failures() {
    return Optional.ofNullable(failures);
  }

  public Limits limits(Terminal terminal) {
    Limits limits = Limits.NONE.withCancellation(terminal::interrupted);
    Limits timed = time().map(limits::withTime).orElse(limits);
    return failures().map(timed::withFailures).orElse(timed);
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

  /** The largest long stands for no limit. */
  static final class FailureLimit implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Values.whole(text, 1, Long.MAX_VALUE - 1);
    }
  }
}
