package queenslab.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import queenslab.compare.internal.count.Checkpoint;
import queenslab.compare.internal.count.CountMerge;
import queenslab.compare.internal.report.Format;
import queenslab.compare.internal.results.AtomicFiles;
import queenslab.compare.internal.results.Combine;
import queenslab.compare.internal.results.Results;
import queenslab.compare.internal.results.ResultsFile;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

@Command(
    name = "merge",
    description = "Join the shards of a count or of a comparison.",
    footer = {
      "  queens merge parts/*.json",
      "  queens merge parts/*.json -o results.json -o report.html"
    })
final class MergeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..*",
      paramLabel = "PART.json",
      description = "Checkpoints of count --shard, or results of compare --shard.")
  private List<Path> files = new ArrayList<>();

  @Mixin private ReportOptions report = new ReportOptions();

  MergeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (Checkpoint.isOne(files.get(0))) {
      return mergeCount();
    }
    Results merged = Combine.shards(read(ResultsFile::read), terminal::note);
    report.check(files);
    return report.publish(report.names().given(merged), terminal);
  }

  private int mergeCount() {
    if (report.shapesReport()
        || report.outputs().stream().anyMatch(file -> Format.of(file) != Format.TABLE)) {
      throw new BadInputException(
          "the parts of a count merge to one number, which -o can write to a .txt file. Reports are"
              + " for compare's parts.");
    }
    Map<Path, Checkpoint> parts = read(Checkpoint::read);
    report.check(files);
    CountMerge merged = CountMerge.of(parts);
    merged.notes().forEach(terminal::note);
    if (!merged.complete()) {
      terminal.note(
          "So there is no count yet. There are at least "
              + Text.count(merged.found(), "board")
              + ".");
      return Exit.INCONCLUSIVE;
    }
    terminal.print(merged.found() + "\n");
    report.outputs().forEach(file -> AtomicFiles.save(file, merged.found() + "\n"));
    return Exit.DONE;
  }

  private <T> Map<Path, T> read(Function<Path, T> reader) {
    Map<Path, T> parts = new LinkedHashMap<>();
    for (Path file : files) {
      if (parts.put(file, reader.apply(file)) != null) {
        terminal.note(file + " is named more than once, and counted once.");
      }
    }
    return parts;
  }
}
