package queenslab.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.compare.internal.entry.ShellWords;
import queenslab.compare.internal.puzzles.Instances;
import queenslab.compare.internal.results.Entrant;
import queenslab.compare.internal.results.Experiment;
import queenslab.compare.internal.results.Procedure;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.ResultsFile;
import queenslab.compare.internal.results.Shard;
import queenslab.compare.internal.run.Comparison;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;

@Command(
    name = "compare",
    description = "Run contenders, check their answers against each other, and time them.",
    footer = {
      "  queens compare",
      "  queens compare choco:alldiff,pairwise,mixed,dual -n 8..12 --goal count",
      "  queens compare backtrack choco:fc,ac cpsat -n 4..12 -o report.html -o results.json",
      "  queens compare bitboard choco:tuned --file docs/examples/puzzles --goal first --time-limit"
          + " 10s",
      "  queens compare backtrack --model MyQueens.java --command 'python3 queens.py'",
      "",
      "Each run has 60s unless --time-limit says otherwise. Models and commands run with all of"
          + " your",
      "rights: a worker is not a sandbox."
    })
final class CompareCommand implements Callable<Integer> {
  private static final Duration DEFAULT_TIME_LIMIT = Duration.ofSeconds(60);
  private static final int MOST_CELLS = 100_000;

  private final Terminal terminal;
  private final List<String> arguments;

  @Mixin private ContenderOptions contenders = new ContenderOptions();

  @Mixin private InstanceOptions instances = new InstanceOptions();

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description = "${COMPLETION-CANDIDATES}. Default: boards.")
  private Goal goal = Goal.BOARDS;

  @Option(names = "--unique", description = "Count rotations and reflections as one board.")
  private boolean unique;

  @Mixin private LimitOptions limits = new LimitOptions();

  @Option(
      names = "--runs",
      paramLabel = "K",
      converter = Runs.class,
      description = "Take K samples of each cell, in place of filling the budget.")
  private @Nullable Integer runs;

  @Option(
      names = "--budget",
      paramLabel = "TIME",
      description =
          "The time for each cell's samples. Default: 2s for one puzzle. Several share 1s, with at"
              + " least 100ms each.")
  private @Nullable Duration budget;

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
      description = "Keep the cells in the -o FILE.json of an interrupted run, and do the rest.")
  private boolean resume;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      description = "Do share I of K of the cells. `queens merge` joins the JSON files.")
  private @Nullable Shard shard;

  CompareCommand(Terminal terminal, List<String> arguments) {
    this.terminal = terminal;
    this.arguments = arguments;
  }

  @Override
  public Integer call() {
    report.check(List.of());
    if ((resume || shard != null) && report.jsonOutputs().isEmpty()) {
      throw new BadInputException((resume ? "--resume" : "--shard") + " needs -o FILE.json");
    }
    Instances loaded = instances.load(terminal);
    List<Task> tasks =
        loaded.puzzles().values().stream().map(puzzle -> new Task(puzzle, goal, unique)).toList();
    List<Entrant> entrants = report.names().given(contenders.entrants(tasks.get(0)));
    if ((long) entrants.size() * loaded.instances().size() > MOST_CELLS) {
      throw new BadInputException("one comparison takes at most " + Text.count(MOST_CELLS, "cell"));
    }
    ContenderOptions.requireSomethingToRun(entrants, tasks);
    String command =
        "queens "
            + ShellWords.join(
                arguments.stream().filter(argument -> !argument.equals("--resume")).toList());
    Results start =
        startingPoint(
            new Experiment(
                goal,
                unique,
                loaded.instances(),
                entrants,
                procedure(loaded.instances().size()),
                command));
    if (report.jsonOutputs().stream().noneMatch(ReportOptions::holdsData)) {
      report.save(start, terminal);
    }
    Results results;
    try (Progress progress = new Progress(terminal, start.cells().size(), start.planned().size())) {
      results =
          new Comparison(start, loaded.puzzles(), terminal::interrupted)
              .run(new Saver(progress, start.cells().size()));
    }
    if (terminal.interrupted()) {
      terminal.note(interruptedNote(results.cells().size()));
    }
    return report.publish(results, terminal);
  }

  private String interruptedNote(int cells) {
    return "Interrupted, after "
        + Text.count(cells, "cell")
        + "."
        + (report.jsonOutputs().isEmpty() ? "" : " They are saved, and --resume does the rest.");
  }

  private Procedure procedure(int instanceCount) {
    if (heap != null && inProcess) {
      throw new BadInputException("--heap is for workers, so it cannot go with --in-process");
    }
    double budgetSeconds = budget == null ? defaultBudget(instanceCount) : budget.toNanos() / 1e9;
    return new Procedure(
        limits.time().orElse(DEFAULT_TIME_LIMIT).toNanos() / 1e9,
        limits.failures().orElse(null),
        runs,
        budgetSeconds,
        inProcess,
        heap);
  }

  private static double defaultBudget(int instanceCount) {
    return instanceCount == 1 ? 2 : Math.max(10, 100 / instanceCount) / 100.0;
  }

  private Results startingPoint(Experiment experiment) {
    Shard share = shard != null ? shard : Shard.WHOLE;
    Results furthest = Results.empty(experiment, share);
    for (Path file : report.jsonOutputs()) {
      if (resume && ReportOptions.holdsData(file)) {
        Results saved = ResultsFile.read(file);
        Optional<String> difference =
            saved
                .experiment()
                .difference(experiment)
                .or(
                    () ->
                        saved.shard().equals(share)
                            ? Optional.empty()
                            : Optional.of("it is shard " + saved.shard()));
        if (difference.isPresent()) {
          throw new BadInputException(
              file
                  + " is from a different experiment: "
                  + difference.get()
                  + ". It is left as it is. It was made by: "
                  + saved.experiment().command());
        }
        terminal.note(
            "Resuming from "
                + file
                + ", with "
                + saved.cells().size()
                + " of "
                + Text.count(saved.planned().size(), "cell")
                + " done.");
        furthest = saved.cells().size() >= furthest.cells().size() ? saved : furthest;
      }
    }
    return furthest;
  }

  private final class Saver implements Comparison.Observer {
    private final Progress progress;
    private volatile int done;

    Saver(Progress progress, int done) {
      this.progress = progress;
      this.done = done;
    }

    @Override
    public void starting(String cell) {
      terminal.ifStuck(() -> terminal.note(interruptedNote(done)));
      progress.show(done, cell);
    }

    @Override
    public void finished(Results results) {
      report.save(results, terminal);
      done = results.cells().size();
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
