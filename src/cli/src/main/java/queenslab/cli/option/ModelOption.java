package queenslab.cli.option;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.Submissions;

/** The option that puts a user's own work in the place of an engine. */
public final class ModelOption {
  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Run your own .java or .mzn file. Words may follow, as in My.java:input-order.")
  private @Nullable String model;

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
    List<NamedContender> named =
        Submissions.resolve(
            Stream.ofNullable(with).toList(), Stream.ofNullable(model).toList(), List.of(), task);
    if (named.size() > 1) {
      throw new BadInputException(
          Text.quote(with != null ? with : "" + model)
              + " stands for several contenders, and one is needed here");
    }
    return Optional.of(Submissions.alone(named.get(0), task));
  }
}
