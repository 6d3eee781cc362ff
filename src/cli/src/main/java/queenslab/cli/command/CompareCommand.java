package queenslab.cli.command;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.option.ContenderOptions;
import queenslab.cli.option.InstanceOptions;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.option.ObjectiveOptions;
import queenslab.cli.option.ReportOptions;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Progress;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.Comparison;
import queenslab.compare.contender.Instances;
import queenslab.compare.contender.ShellWords;
import queenslab.compare.results.Experiment;
import queenslab.compare.results.NamedContender;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsLog;
import queenslab.compare.results.Resumption;
import queenslab.compare.results.RunOptions;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.coursework.Submissions;

/** {@code queens compare}. */
@Command(
    name = "compare",
    description = "Run contenders, check their answers against each other, and time them.",
    footer = {
      "  queens compare",
      "  queens compare choco:alldiff,pairwise,mixed,dual -n 8..12 --goal count",
      "  queens compare backtrack choco:fc,ac cpsat -n 4..12 -o report.html -o results.json",
      "  queens compare bitboard choco:tuned --file docs/examples/puzzles --goal first --time-limit"
          + " 10s",
      "  queens compare choco:tuned mip anneal -n 30 --minimize distance --time-limit 10s",
      "  queens compare backtrack --model MyQueens.java --command 'python3 queens.py'",
      "",
      "Each run has 60s unless --time-limit says otherwise. Your models and programs run with",
      "your own rights, so they can read and change your files."
    })
public final class CompareCommand implements Subcommand {

  private final List<String> arguments;

  @Mixin private ContenderOptions contenders = new ContenderOptions();

  @Mixin private InstanceOptions instances = new InstanceOptions();

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description = "${COMPLETION-CANDIDATES}. Default: boards.")
  private @Nullable Goal goal;

  @Mixin private ObjectiveOptions objectives = new ObjectiveOptions();

  @Option(names = "--unique", description = "Count rotations and reflections as one board.")
  private boolean unique;

  @Mixin private LimitOptions limits = new LimitOptions();

  @Option(
      names = "--runs",
      paramLabel = "K",
      converter = Runs.class,
      description =
          "Take K samples of each cell, in place of filling the budget. 1 solves it just once.")
  private @Nullable Integer runs;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "The time for each cell's samples. Default: 2s for one puzzle. Several share 1s, with at"
              + " least 100ms each.")
  private @Nullable Duration budget;

  @Option(
      names = "--forks",
      paramLabel = "K",
      converter = Forks.class,
      description =
          "Time each contender in K fresh JVMs. Ratios get a 95%% interval from 2, and a useful one"
              + " from about 5. Default: 1.")
  private @Nullable Integer forks;

  @Option(
      names = "--heap",
      paramLabel = "SIZE",
      converter = Heap.class,
      description = "Each worker's Java heap, as in 256m or 4g.")
  private @Nullable String heap;

  @Option(
      names = "--in-process",
      description = "Run in this JVM, for a debugger. A crash or hang then ends the whole run.")
  private boolean inProcess;

  @Mixin private ReportOptions report = new ReportOptions();

  @Option(
      names = "--resume",
      description = "Keep the cells in -o FILE.json whose inputs are unchanged, and do the rest.")
  private boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      description = "Do share I of K of the cells. `queens merge` joins the JSON files.")
  private @Nullable Shard shard;

  public CompareCommand(List<String> arguments) {
    this.arguments = arguments;
  }

  @Override
  public int run(Terminal terminal) {
    report.check();
    if ((resume || shard != null) && report.jsonOutputs().isEmpty()) {
      throw new BadInputException((resume ? "--resume" : "--shard") + " needs -o FILE.json");
    }
    Objective objective = objectives.objective();
    Instances loaded = instances.load(ObjectiveOptions.size(objective), terminal);
    Results start =
        Resumption.furthest(
            experiment(loaded, objective),
            shard != null ? shard : Shard.WHOLE,
            resume ? report.jsonOutputs() : List.of(),
            terminal::note);

    Results results;
    try (Progress progress = new Progress(terminal, 0, start.forksOwed())) {
      Saver saver = new Saver(terminal, progress, start);
      results =
          new Comparison(start, loaded.puzzles(), new Submissions(), terminal::interrupted, saver)
              .complete();
    }
    if (terminal.interrupted()) {
      terminal.note(interruptedNote(results));
    }
    return report.publish(results, terminal);
  }

  private Experiment experiment(Instances loaded, @Nullable Objective objective) {
    List<String> words = arguments.stream().filter(word -> !word.equals("--resume")).toList();
    Experiment questions =
        new Experiment(
            ObjectiveOptions.goal(goal, objective),
            unique,
            objective,
            loaded.instances(),
            List.of(),
            procedure(loaded.instances().size()),
            "queens " + ShellWords.join(words));
    report.layout().requireSuited(questions);
    List<Task> tasks = loaded.puzzles().values().stream().map(questions::task).toList();
    List<NamedContender> chosen = report.names().given(contenders.resolve(tasks.get(0)));
    ContenderOptions.requireSomethingToRun(chosen, tasks);
    return questions.withContenders(chosen);
  }

  private String interruptedNote(Results results) {
    return LimitOptions.after(StopReason.CANCELLED, results.finishedCells().size(), "cell")
        + (report.jsonOutputs().isEmpty() ? "" : " They are saved, and --resume does the rest.");
  }

  private RunOptions procedure(int instanceCount) {
    if (inProcess && (heap != null || forks != null)) {
      String option = heap != null ? "--heap" : "--forks";
      throw new BadInputException(option + " is for workers, so it cannot go with --in-process");
    }
    return new RunOptions(
        limits.timeOrMinute().toNanos() / 1e9,
        limits.failures(),
        runs,
        budget == null ? RunOptions.usualBudget(instanceCount) : budget.toNanos() / 1e9,
        inProcess,
        heap,
        report.wantsTime() || runs != null || budget != null || forks != null,
        forks == null ? 1 : forks);
  }

  private final class Saver implements Comparison.Observer {
    private final Terminal terminal;
    private final Progress progress;
    private final long owedAtStart;
    private final List<ResultsLog> logs;
    private volatile Results latest;
    private boolean warned;

    Saver(Terminal terminal, Progress progress, Results start) {
      this.terminal = terminal;
      this.progress = progress;
      owedAtStart = start.forksOwed();
      latest = start;
      logs = report.jsonOutputs().stream().map(file -> new ResultsLog(file, start)).toList();
      logs.forEach(log -> save(() -> log.saveWhole(start)));
    }

    @Override
    public void starting(String cell) {
      terminal.ifStuck(() -> terminal.note(interruptedNote(latest)));
      if (terminal.showsProgress()) {
        progress.show(Math.max(0, owedAtStart - latest.forksOwed()), cell);
      }
    }

    @Override
    public void finished(Results results, Results.Update update) {
      logs.forEach(log -> save(() -> log.save(results, update)));
      latest = results;
    }

    /** A failure leaves the last good copy, and the run goes on. */
    private void save(Runnable write) {
      try {
        write.run();
      } catch (BadInputException e) {
        if (!warned) {
          String warning =
              "Warning: %s. The run goes on, and saving is tried again after each cell.";
          terminal.note(warning.formatted(e.getMessage()));
        }
        warned = true;
      }
    }
  }

  static final class Forks extends Values.Between {
    Forks() {
      super(1, 100);
    }
  }

  static final class Runs extends Values.Between {
    Runs() {
      super(1, 100_000);
    }
  }

  static final class Heap implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      if (!text.matches("(?i)[1-9]\\d{1,5}m|[1-9]\\d{0,3}g")) {
        throw new Values.Refused(
            "needs a size of at least 10m, as in 256m or 4g, not " + Text.quote(text));
      }
      return text;
    }
  }
}
