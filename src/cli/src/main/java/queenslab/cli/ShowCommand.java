package queenslab.cli;

import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;

@Command(
    name = "show",
    description = "Print a contender's real source.",
    footer = {
      "  queens show backtrack:bits",
      "  queens show cpsat:boolean",
      "  queens show choco > MyQueens.java      a starting file for compare --model"
    })
final class ShowCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "CONTENDER",
      completionCandidates = EngineNames.class,
      description = "engine[:word]...")
  private String name = "";

  ShowCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    EngineContender contender = Contenders.parse(name);
    Map<String, String> sources = contender.sources(contender.anyPlan());
    sources.forEach(
        (file, source) ->
            terminal.print(
                sources.size() == 1 ? source : "// ===== " + file + " =====\n" + source + "\n"));
    return Exit.DONE;
  }
}
