package queenslab.coursework.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import queenslab.core.Limits;
import queenslab.core.StopReason;
import queenslab.coursework.work.Trouble;
import queenslab.formats.TextFiles;

/**
 * One whole run of someone's program.
 *
 * @param errors the end of its standard error
 * @param trouble what went wrong, if it ended by itself but not well
 */
public record ProgramRun(
    StopReason reason, String output, String errors, Duration time, Optional<Trouble> trouble) {

  public static ProgramRun of(Place place, List<String> line, String input, Limits limits) {
    try (Running running = new Running(place, line)) {
      long start = System.nanoTime();
      running.send(input, true);
      StopReason reason = running.await(limits, () -> false);
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      Optional<Trouble> trouble = running.end().filter(any -> reason != StopReason.CANCELLED);
      String output = TextFiles.withoutColours(TextFiles.decode(running.output().toByteArray()));
      return new ProgramRun(reason, output, running.errors(), time, trouble);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
