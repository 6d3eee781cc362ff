package queenslab.cli.command;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.EngineNames;
import queenslab.cli.option.ObjectiveOptions;
import queenslab.cli.option.Output;
import queenslab.cli.option.OutputKind;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.core.internal.engine.SearchPlan;
import queenslab.tools.show.Standalone;

/** {@code queens show}. */
@Command(
    name = "show",
    description = "Print a contender's real source, or a whole program that does what it does.",
    footer = {
      "  queens show backtrack:bits",
      "  queens show choco:ac:input-order --standalone > Queens.java",
      "  queens show cpsat:boolean --standalone --goal count -o my-queens",
      "  queens show choco > MyQueens.java      a starting file for compare --model"
    })
public final class ShowCommand implements Subcommand {
  @Parameters(
      paramLabel = "CONTENDER",
      completionCandidates = EngineNames.class,
      description = "engine[:word]...")
  private String name = "";

  @Option(
      names = "--standalone",
      description = "Print a complete program for these words, which needs only the solver's jars.")
  private boolean standalone;

  @Option(
      names = "--goal",
      paramLabel = "GOAL",
      description =
          "The program's loop: ${COMPLETION-CANDIDATES}. Default: boards, or first if the words"
              + " need it.")
  private @Nullable Goal goal;

  @Mixin private ObjectiveOptions objectives = new ObjectiveOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FOLDER",
      description = "Write the program as a Maven project, and print the command that runs it.")
  @Output(OutputKind.SOURCE)
  private @Nullable Path folder;

  @Override
  public int run(Terminal terminal) {
    EngineContender contender = Contenders.parse(name);
    Objective objective = objectives.objective();
    Puzzle puzzle = Puzzle.of(Objects.requireNonNullElse(ObjectiveOptions.size(objective), 8));
    Task task = new Task(puzzle, ObjectiveOptions.goal(goal, objective), false, objective);
    if (goal == null && objective == null && !contender.suits(task)) {
      task = Task.of(puzzle, Goal.FIRST);
    }
    if (standalone || folder != null) {
      Standalone program = Standalone.of(contender, task);
      terminal.print(folder == null ? program.source() : program.writeTo(folder) + "\n");
    } else {
      boolean anyTask = goal == null && objective == null;
      printSources(contender, anyTask ? contender.anyPlan() : contender.plan(task), terminal);
    }
    return Exit.DONE;
  }

  private static void printSources(EngineContender contender, SearchPlan plan, Terminal terminal) {
    Map<String, String> sources = contender.sources(plan);
    sources.forEach(
        (file, source) ->
            terminal.print(
                sources.size() == 1 ? source : "// ===== " + file + " =====\n" + source + "\n"));
    if (contender.engine().calls().isPresent()) {
      terminal.note(
          "This is the formulation alone. --standalone prints a whole program, with its search.");
    }
  }
}
