package queenslab.cli.option;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.internal.text.Text;
import queenslab.formats.puzzle.WeightsFile;

/** The options that ask for a best board. */
public final class ObjectiveOptions {
  @Option(
      names = "--minimize",
      paramLabel = "WHAT",
      description =
          "Find the board with the least distance, steps, or sum of the weights in a CSV file.")
  private @Nullable String minimize;

  @Option(names = "--maximize", paramLabel = "WHAT", description = "The same, for the greatest.")
  private @Nullable String maximize;

  public @Nullable Objective objective() {
    if (minimize != null && maximize != null) {
      throw new BadInputException("give either --minimize or --maximize, not both");
    }
    String what = minimize != null ? minimize : maximize;
    if (what == null) {
      return null;
    }
    Objective.Direction direction =
        minimize != null ? Objective.Direction.MINIMIZE : Objective.Direction.MAXIMIZE;
    for (Objective.Measure measure : List.of(Objective.Measure.DISTANCE, Objective.Measure.STEPS)) {
      if (what.equalsIgnoreCase(measure.toString())) {
        return Objective.of(direction, measure);
      }
    }
    if (!new File(what).exists()) {
      String hint = Spelling.suggestion(what, List.of("distance", "steps"));
      throw new BadInputException(
          "--%s takes distance, steps or a CSV file of weights, and there is no file %s.%s"
              .formatted(direction, Text.quote(what), hint));
    }
    return Objective.of(direction, WeightsFile.read(Path.of(what)));
  }

  /** The size that a table of weights implies. */
  public static @Nullable Integer size(@Nullable Objective objective) {
    return objective == null || objective.weights().isEmpty() ? null : objective.weights().size();
  }

  /** An objective implies the goal first. */
  public static Goal goal(@Nullable Goal named, @Nullable Objective objective) {
    return named != null ? named : objective != null ? Goal.FIRST : Goal.BOARDS;
  }
}
