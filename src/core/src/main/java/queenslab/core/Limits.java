package queenslab.core;

import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What may cut a search short. Immutable: start from {@link #NONE}. */
public final class Limits {
  public static final Limits NONE = new Limits(null, Long.MAX_VALUE, Long.MAX_VALUE, () -> false);

  private final @Nullable Duration time;
  private final long boards;
  private final long failures;
  private final BooleanSupplier cancelled;

  private Limits(@Nullable Duration time, long boards, long failures, BooleanSupplier cancelled) {
    this.time = time;
    this.boards = boards;
    this.failures = failures;
    this.cancelled = cancelled;
  }

  /** Limits model building and search together. */
  public Limits withTime(Duration limit) {
    return new Limits(limit, boards, failures, cancelled);
  }

  /** Stops an enumeration once it has handed over this many boards. */
  public Limits withBoards(long limit) {
    return new Limits(time, positive(limit), failures, cancelled);
  }

  /** Stops at this many failures (conflicts, for CP-SAT). Unlike time, this is repeatable. */
  public Limits withFailures(long limit) {
    return new Limits(time, boards, positive(limit), cancelled);
  }

  /** Stops once the flag is true. Searches poll it often and from any thread, so keep it cheap. */
  public Limits withCancellation(BooleanSupplier flag) {
    return new Limits(time, boards, failures, flag);
  }

  public Optional<Duration> time() {
    return Optional.ofNullable(time);
  }

  /** The board limit, or {@code Long.MAX_VALUE} for none. */
  public long boards() {
    return boards;
  }

  /** The failure limit, or {@code Long.MAX_VALUE} for none. */
  public long failures() {
    return failures;
  }

  public boolean isCancelled() {
    return cancelled.getAsBoolean();
  }

  private static long positive(long limit) {
    if (limit < 1) {
      throw new BadInputException("a limit must be at least 1, not " + limit);
    }
    return limit;
  }
}
