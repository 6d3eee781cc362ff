package queenslab.coursework.work;

import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import queenslab.core.Board;
import queenslab.core.Limits;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;

/**
 * The plain run of a solver's program whose model is right. It is judged by what it prints, like
 * any other program, but output that cannot be read or that shows one board counts for nothing.
 */
public final class OwnRun implements Work {
  private static final Duration USUAL_LIMIT = Duration.ofSeconds(60);

  private final Work program;
  private final Set<String> remarks = new LinkedHashSet<>();

  public OwnRun(Work program) {
    this.program = program;
  }

  @Override
  public Outcome search(Task task, Limits limits, Consumer<Board> consumer) {
    // A program is given only n, so with anything more only its model is judged.
    if (task.puzzle().hasGivens() || task.optimizes()) {
      return Work.stopped(StopReason.GAVE_UP);
    }
    try {
      Outcome outcome =
          program.search(task, limits.withTime(limits.time().orElse(USUAL_LIMIT)), consumer);
      if (outcome.reason() == StopReason.TIME_LIMIT) {
        remarks.add("Its own run was cut short, so that was checked only as far as it got.");
      }
      return outcome.found() == 1 ? Work.ended(outcome, StopReason.GAVE_UP, 1) : outcome;
    } catch (Trouble trouble) {
      if (trouble.status().crashed() && trouble.kind() != Trouble.Kind.EXITED) {
        throw new Trouble(
            trouble.kind(), trouble.text() + "\nIts model is right: this happened in its own run.");
      }
      if (remarks.isEmpty()) {
        remarks.add(
            "Only its model was judged, because in its own run " + trouble.firstLine() + ".");
      }
      return Work.stopped(StopReason.GAVE_UP);
    }
  }

  @Override
  public Facts facts() {
    return Facts.of(Stream.concat(program.facts().remarks().stream(), remarks.stream()).toList());
  }
}
