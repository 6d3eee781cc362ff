package queenslab.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.compare.internal.entry.Checked;
import queenslab.compare.internal.entry.Entrants;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Task;

/** The option that puts a user's own work in the place of an engine. */
final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Run your own .java or .mzn file. Words may follow, as in My.java:input-order.")
  private @Nullable String model;

  private @Nullable Checked running;

  /** The user's work, if any is named. {@code with} is the engine that the user named. */
  Optional<Contender> contender(Task task, @Nullable String with) {
    if (model == null) {
      return Optional.empty();
    }
    if (with != null) {
      throw new BadInputException(
          "give either --with or --model, not both. Words go after the file, as in"
              + " My.java:input-order.");
    }
    running = Entrants.alone(model, task);
    return Optional.of(running);
  }

  /** The exit code: the one given, unless the work has shown itself to be wrong. */
  int exit(int code, Terminal terminal) {
    Optional<String> fault = Optional.ofNullable(running).flatMap(Checked::fault);
    fault.ifPresent(
        text -> terminal.note(text + ". `queens compare --model` looks for the cause."));
    return fault.isPresent() ? Exit.WRONG : code;
  }
}
