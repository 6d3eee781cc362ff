package queenslab.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.ReportOptions;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;
import queenslab.tools.merge.Combine;

/** {@code queens report}. */
@Command(
    name = "report",
    description = "Make a report from saved results. Several runs are set side by side.",
    footer = {
      "  queens report results.json -o report.html",
      "  queens report results.json --metric failures,time --transpose --format latex",
      "  queens report results.json --name 'choco:fc=Forward checking' -o table.md",
      "  queens report java17.json java25.json"
    })
public final class ReportCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RESULTS.json",
      description = "Files saved by compare or merge.")
  private List<Path> files = new ArrayList<>();

  @Mixin private ReportOptions report = new ReportOptions();

  @Override
  public int run(Terminal terminal) {
    report.check();
    List<Results> runs = files.stream().map(ResultsFile::read).toList();
    Results all = runs.size() == 1 ? runs.get(0) : Combine.sideBySide(files, runs);
    return report.publish(report.names().given(all), terminal);
  }
}
