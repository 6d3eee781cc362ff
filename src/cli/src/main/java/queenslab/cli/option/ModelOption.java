package queenslab.cli.option;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.contender.Checked;
import queenslab.compare.contender.NamedContenders;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Task;

/** The option that puts a user's own work in the place of an engine. */
public final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Run your own .java or .mzn file. Words may follow, as in My.java:input-order.")
  private @Nullable String model;

  private @Nullable Checked running;

  /** The user's work or, in {@code with}, the engine, if either is named. */
  public Optional<Contender> contender(Task task, @Nullable String with) {
    if (model == null && with == null) {
      return Optional.empty();
    }
    if (model != null && with != null) {
      throw new BadInputException(
          "give either --with or --model, not both. Words go after the file, as in"
              + " My.java:input-order.");
    }
    Contender named =
        NamedContenders.alone(
            Stream.ofNullable(with).toList(), Stream.ofNullable(model).toList(), task);
    running = named instanceof Checked work ? work : null;
    return Optional.of(named);
  }

  /** The exit code: the one given, unless the work has shown itself to be wrong. */
  public int exit(int code, Terminal terminal) {
    Optional<String> fault = Optional.ofNullable(running).flatMap(Checked::fault);
    fault.ifPresent(
        text -> terminal.note(text + ". `queens compare --model` looks for the cause."));
    return fault.isPresent() ? Exit.WRONG : code;
  }
}
