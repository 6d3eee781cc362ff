package queenslab.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.option.EngineNames;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.option.OutputWriter;
import queenslab.cli.option.PuzzleOptions;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.AtomicFiles;
import queenslab.compare.results.NamedContender;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Limits;
import queenslab.core.Task;
import queenslab.coursework.Submissions;
import queenslab.tools.trace.Trace;
import queenslab.tools.trace.TraceFormat;

/** {@code queens trace}. */
@Command(
    name = "trace",
    description = "Watch a search, step by step.",
    footer = {
      "  queens trace 4",
      "  queens trace 6 --all --with propagate --format dot | dot -Tsvg > tree.svg",
      "  queens trace 8 --all --with backtrack --with choco:ac -o trace.html",
      "",
      "n is at most 30, and a tree is cut at 10,000 nodes (exit 3)."
    })
public final class TraceCommand implements Subcommand {
  private static final int MOST_CONTENDERS = 8;

  @Mixin private PuzzleOptions.WithSize puzzleOptions = new PuzzleOptions.WithSize();

  @Option(names = "--all", description = "Search for every board, and not just the first.")
  private boolean all;

  @Option(
      names = "--with",
      paramLabel = "CONTENDER",
      completionCandidates = EngineNames.class,
      description =
          "backtrack (default), textbook, propagate or choco, with words. May be repeated.")
  private List<String> sweeps = new ArrayList<>();

  @Option(
      names = "--model",
      paramLabel = "FILE.java",
      description = "Trace your own Choco model. Words may follow. May be repeated.")
  private List<String> models = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}. Default: text, or by the name of the -o file.")
  private @Nullable TraceFormat format;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write a .txt, .dot or .html file.")
  @Output(OutputKind.TRACE)
  private @Nullable Path output;

  @Mixin private LimitOptions limits = new LimitOptions();

  @Override
  public int run(Terminal terminal) {
    TraceFormat chosen =
        format != null ? format : output != null ? TraceFormat.of(output) : TraceFormat.TEXT;
    Task task = Task.of(puzzleOptions.puzzle(terminal), all ? Goal.BOARDS : Goal.FIRST);
    List<String> named = sweeps.isEmpty() && models.isEmpty() ? List.of("backtrack") : sweeps;
    List<NamedContender> contenders = Submissions.resolve(named, models, List.of(), task);
    if (contenders.size() > MOST_CONTENDERS) {
      throw new BadInputException("trace takes at most " + MOST_CONTENDERS + " contenders");
    }
    Limits allowed = limits.limits(terminal);
    List<Trace> traces =
        contenders.stream()
            .map(one -> Trace.of(Submissions.alone(one, task), task, allowed))
            .toList();
    OutputWriter writer = new OutputWriter(terminal);
    if (output == null) {
      terminal.print(chosen.render(traces));
    } else {
      writer.write(output, place -> AtomicFiles.save(place, chosen.render(traces)));
    }
    if (output != null || chosen != TraceFormat.TEXT) {
      traces.forEach(trace -> terminal.note(trace.contender() + ": " + trace.totals()));
    }
    int code = traces.stream().allMatch(Trace::complete) ? Exit.DONE : Exit.INCONCLUSIVE;
    return Exit.unlessWrong(
        writer.failed() ? Exit.BAD_INPUT : code,
        traces.stream().flatMap(trace -> trace.finding().stream()).toList(),
        terminal);
  }
}
