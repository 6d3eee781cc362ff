package queenslab.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.OutputWriter;
import queenslab.cli.option.ReportOptions;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.report.Format;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.tools.merge.Merge;

/** {@code queens merge}. */
@Command(
    name = "merge",
    description = "Join the shards of a count or of a comparison.",
    footer = {
      "  queens merge parts/*.json",
      "  queens merge parts/*.json -o results.json -o report.html"
    })
public final class MergeCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "PART.json",
      description = "Checkpoints of count --shard, or results of compare --shard.")
  private List<Path> files = new ArrayList<>();

  @Mixin private ReportOptions report = new ReportOptions();

  @Override
  public int run(Terminal terminal) {
    Merge merge = Merge.of(files, terminal::note);
    if (merge instanceof Merge.OfComparison comparison) {
      report.check();
      return report.publish(report.names().given(comparison.results()), terminal);
    }
    return print((Merge.OfCount) merge, terminal);
  }

  private int print(Merge.OfCount merged, Terminal terminal) {
    if (report.shapesReport()
        || report.outputs().stream().anyMatch(file -> Format.of(file) != Format.TABLE)) {
      throw new BadInputException(
          "the parts of a count merge to one number, which -o can write to a .txt file. Reports are"
              + " for compare's parts.");
    }
    report.check();
    if (merged.fault().isPresent()) {
      terminal.note("The merged count is wrong: " + merged.fault().get() + ".");
      return Exit.WRONG;
    }
    if (!merged.complete()) {
      String boards = Text.count(merged.found(), "board");
      terminal.note("So there is no count yet. There are at least " + boards + ".");
      return Exit.INCONCLUSIVE;
    }
    terminal.print(merged.found() + "\n");
    OutputWriter writer = new OutputWriter(terminal);
    for (Path file : report.outputs()) {
      writer.write(file, place -> AtomicFiles.save(place, merged.found() + "\n"));
    }
    return writer.failed() ? Exit.BAD_INPUT : Exit.DONE;
  }
}
