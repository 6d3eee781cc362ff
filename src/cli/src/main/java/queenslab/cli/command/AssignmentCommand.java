package queenslab.cli.command;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import queenslab.cli.option.AssignmentFile;
import queenslab.cli.terminal.Exit;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.report.document.MarkdownRenderer;

/** {@code queens assignment}. */
@Command(
    name = "assignment",
    description = "Check an assignment, and print the sheet for students in Markdown.",
    footer = "  queens assignment docs/examples/assignments/modelling/assignment.toml > sheet.md")
public final class AssignmentCommand implements Subcommand {
  @Parameters(
      paramLabel = "FILE.toml",
      description = "The exercises, their points and their rules.")
  private Path file = Path.of("");

  @Override
  public int run(Terminal terminal) {
    terminal.print(
        MarkdownRenderer.render(AssignmentFile.read(file).sheet("" + file.getFileName())));
    return Exit.DONE;
  }
}
