package queenslab.cli.option;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.compare.results.ContenderSpec;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.UnsupportedException;
import queenslab.core.internal.text.Text;
import queenslab.coursework.Submissions;

/** Who is entered in a comparison: engines, and users' models and programs. */
public final class ContenderOptions {
  static final List<String> USUAL = List.of("backtrack", "choco", "cpsat", "ortools-cp");

  @Parameters(
      paramLabel = "CONTENDER",
      completionCandidates = EngineNames.class,
      description =
          "engine[:word]..., where commas make a sweep. Default: backtrack choco cpsat ortools-cp.")
  private List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description =
          "Enter your own .java or .mzn file, or a folder of them."
              + " Words may follow, as in My.java:input-order. May be repeated.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--command",
      paramLabel = "'PROGRAM ARGS'",
      description =
          "Enter a program. It gets n on standard input or in place of {n}, and prints a count or"
              + " boards.")
  private List<String> commands = new ArrayList<>();

  @Option(
      names = "--answer",
      paramLabel = "REGEX",
      description =
          "Read only this part of what programs print, as in 'Result: (.*)'. It holds the count or"
              + " the boards.")
  private @Nullable Pattern answer;

  public List<NamedContender> resolve(Task sample) {
    sweeps.forEach(ContenderOptions::refuseMisplaced);
    List<String> named =
        !sweeps.isEmpty()
            ? sweeps
            : models.isEmpty() && commands.isEmpty() ? USUAL : USUAL.subList(0, 1);
    List<NamedContender> chosen = Submissions.resolve(named, models, commands, sample);
    if (answer == null) {
      return chosen;
    }
    if (chosen.stream().noneMatch(NamedContender::isTimedWhole)) {
      throw new BadInputException("--answer needs a program whose output it can read");
    }
    String pattern = answer.pattern();
    return chosen.stream().map(one -> Submissions.readBy(one, pattern)).toList();
  }

  /** A size or a file among the contenders is an option's value that has lost its option. */
  private static void refuseMisplaced(String sweep) {
    String hint;
    if (sweep.matches("\\d[\\d.,:]*")) {
      hint = "Sizes follow -n.";
    } else if (sweep.matches(".*\\.(java|mzn)(:.*)?")) {
      hint = "A model's file follows --model.";
    } else if (sweep.matches("[^:]*[./][^:]*")) {
      hint = "A puzzle's file follows --file, and a whole program follows --command, in quotes.";
    } else {
      return;
    }
    throw new BadInputException(Text.quote(sweep) + " is not a contender. " + hint);
  }

  public static void requireSomethingToRun(List<NamedContender> chosen, List<Task> tasks) {
    List<String> reasons = new ArrayList<>();
    for (NamedContender one : chosen) {
      for (Task task : tasks) {
        try {
          if (one.spec() instanceof ContenderSpec.BuiltIn engine) {
            Contenders.parse(engine.words()).requireSupported(task);
          }
          return;
        } catch (UnsupportedException e) {
          reasons.add(String.valueOf(e.getMessage()));
        }
      }
    }
    throw new BadInputException(reasons.get(0));
  }
}
