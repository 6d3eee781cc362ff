package queenslab.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.compare.internal.results.Shard;
import queenslab.core.BadInputException;
import queenslab.core.Goal;
import queenslab.core.Outcome;
import queenslab.core.StopReason;
import queenslab.core.Task;
import queenslab.core.internal.engine.Axis;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.Division;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.text.Text;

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
final class CountCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "0..1",
      paramLabel = "N",
      converter = Values.Size.class,
      description = PuzzleOptions.SIZE)
  private @Nullable Integer size;

  @Mixin private PuzzleOptions puzzleOptions = new PuzzleOptions();

  @Option(names = "--unique", description = "Count rotations and reflections as one board.")
  private boolean unique;

  @Option(
      names = "--with",
      paramLabel = "CONTENDER",
      completionCandidates = DefaultEngine.Names.class,
      description = "The engine and its words. Default: bitboard.")
  private @Nullable String with;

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
  private @Nullable Path checkpoint;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      description = "Do share I of K. `queens merge` adds the checkpoints up.")
  private @Nullable Shard shard;

  @Mixin private LimitOptions limits = new LimitOptions();

  CountCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (shard != null && checkpoint == null) {
      throw new BadInputException(
          "--shard needs --checkpoint FILE, to hold its part for `queens merge`");
    }
    Task task = new Task(puzzleOptions.puzzle(size, terminal), Goal.COUNT, unique);
    EngineContender contender =
        Contenders.parse(with != null ? with : DefaultEngine.forCount(task.puzzle()));
    contender.requireSupported(task);
    boolean ownThreads = contender.settings().isNamed(Axis.THREADS);
    if (ownThreads && threads != null) {
      throw new BadInputException("give either --threads or the word threads=K, not both");
    }
    boolean largeBitboard =
        contender.engine() instanceof Division.Provider
            && !task.puzzle().hasGivens()
            && task.puzzle().size() > DefaultEngine.LARGEST_SMALL_COUNT;
    int workers =
        threads != null
            ? threads
            : ownThreads
                ? contender.settings().number(Axis.THREADS)
                : largeBitboard ? Runtime.getRuntime().availableProcessors() : 1;
    boolean mustDivide = checkpoint != null || (threads != null && workers > 1);
    if (limits.failures().isPresent() && mustDivide) {
      throw new BadInputException(
          "--failure-limit applies to one search, so it cannot go with --threads or --checkpoint");
    }
    if (mustDivide || (largeBitboard && limits.failures().isEmpty())) {
      EngineContender single =
          new EngineContender(
              contender.name(), contender.engine(), contender.settings().without(Axis.THREADS));
      return new DividedCount(
              terminal, single, task, shard != null ? shard : Shard.WHOLE, checkpoint)
          .run(workers, limits.time());
    }
    Outcome outcome = contender.run(task, limits.limits(terminal), board -> {});
    if (!outcome.isComplete()) {
      terminal.note(lowerBound(outcome.reason(), outcome.found()));
      return Exit.INCONCLUSIVE;
    }
    terminal.print(outcome.found() + "\n");
    return Exit.DONE;
  }

  static String lowerBound(StopReason reason, long found) {
    return LimitOptions.why(reason)
        + ", so there is no count. There are at least "
        + Text.count(found, "board")
        + ".";
  }

  static final class ThreadCount extends Values.Between {
    ThreadCount() {
      super(1, 1024);
    }
  }
}
