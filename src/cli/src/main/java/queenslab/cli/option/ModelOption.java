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

/** The options that name one contender: an engine, or a user's own work in its place. */
public final class ModelOption {
  @Option(
      names = "--with",
      paramLabel = "CONTENDER",
      completionCandidates = EngineNames.class,
      description = "The engine and its words. Default: one that suits the puzzle.")
  private @Nullable String with;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Run your own .java or .mzn file. Words may follow, as in My.java:input-order.")
  private @Nullable String model;

  /** Nothing if neither is named. */
  public Optional<Contender> contender(Task task) {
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
