package queenslab.cli.command;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import queenslab.cli.option.LimitOptions;
import queenslab.cli.option.ModelOption;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.option.PuzzleOptions;
import queenslab.cli.option.Values;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Progress;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Contender;
import queenslab.core.Goal;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.text.Text;
import queenslab.tools.DefaultEngine;
import queenslab.tools.count.Counting;

/** {@code queens count}. */
@Command(
    name = "count",
    description = "Count the boards, and print the bare number.",
    footer = {
      "  queens count 12",
      "  echo 8 | queens count",
      "  queens count 8 --unique --with choco:lex",
      "  queens count 20 --checkpoint n20.json",
      "  queens count 22 --shard 3/64 --checkpoint part3.json"
    })
public final class CountCommand implements Subcommand {
  @Mixin private PuzzleOptions.WithSize puzzleOptions = new PuzzleOptions.WithSize();

  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--unique", description = "Count rotations and reflections as one board.")
  private boolean unique;

  @Option(
      names = "--threads",
      paramLabel = "K",
      converter = ThreadCount.class,
      description = "Default: every core for bitboard on a large empty board, and otherwise 1.")
  private @Nullable Integer threads;

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Save progress here as the run goes, and resume from it.")
  @Output(OutputKind.CHECKPOINT)
  private @Nullable Path checkpoint;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      description = "Do share I of K. `queens merge` adds the checkpoints up.")
  private @Nullable Shard shard;

  @Mixin private LimitOptions limits = new LimitOptions();

  @Override
  public int run(Terminal terminal) {
    if (shard != null && checkpoint == null) {
      throw new BadInputException(
          "--shard needs --checkpoint FILE, to hold its part for `queens merge`");
    }
    Task task = new Task(puzzleOptions.puzzle(terminal), Goal.COUNT, unique);
    Contender named =
        model
            .contender(task)
            .orElseGet(() -> Contender.parse(DefaultEngine.forCount(task.puzzle())));

    Counting counting =
        new Counting(task, named, threads, shard != null ? shard : Shard.WHOLE, checkpoint);
    Counting.Judged count;
    try (Watcher watcher = new Watcher(terminal)) {
      count = counting.run(limits.limits(terminal), watcher);
    }
    return count.finding().isEmpty()
        ? print(count.result(), terminal)
        : Exit.unlessWrong(Exit.DONE, count.finding().stream().toList(), terminal);
  }

  private int print(Counting.Result result, Terminal terminal) {
    boolean complete = result.reason() == StopReason.COMPLETE;
    if (!complete) {
      terminal.note(unfinished(result));
    } else if (shard == null || shard.equals(Shard.WHOLE)) {
      terminal.print(result.found() + "\n");
    } else {
      terminal.note("Shard " + shard + " is finished. `queens merge` adds the parts up.");
    }
    if (result.unsaved() != null) {
      String advice = "The checkpoint is out of date. Save this as %s to keep the work:\n%s";
      terminal.note(advice.formatted(checkpoint, result.unsaved()));
      return Exit.BAD_INPUT;
    }
    return complete ? Exit.DONE : Exit.INCONCLUSIVE;
  }

  private String unfinished(Counting.Result result) {
    String bound =
        "%s, so there is no count. There are at least %s."
            .formatted(LimitOptions.why(result.reason()), Text.count(result.found(), "board"));
    String resuming =
        checkpoint == null
            ? ". With --checkpoint FILE it could be resumed."
            : ", and the same command resumes it.";
    return result.percentDone().isEmpty()
        ? bound
        : bound + " The run is " + result.percentDone().getAsDouble() + "% done" + resuming;
  }

  private final class Watcher implements Counting.Observer, AutoCloseable {
    private final Terminal terminal;
    private volatile Progress bar;

    Watcher(Terminal terminal) {
      this.terminal = terminal;
      bar = new Progress(terminal, 0, 0);
    }

    @Override
    public void note(String text) {
      terminal.note(text);
    }

    @Override
    public void starting(int unitsDone, int units, Supplier<Counting.Result> saveNow) {
      bar = new Progress(terminal, unitsDone, units);
      terminal.ifStuck(() -> print(saveNow.get(), terminal));
    }

    @Override
    public void progress(int unitsDone) {
      bar.show(unitsDone, "");
    }

    @Override
    public void close() {
      bar.close();
    }
  }

  static final class ThreadCount extends Values.Between {
    ThreadCount() {
      super(1, 1024);
    }
  }
}
