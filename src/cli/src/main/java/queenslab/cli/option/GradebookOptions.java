package queenslab.cli.option;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import queenslab.cli.terminal.Terminal;
import queenslab.compare.results.AtomicFiles;
import queenslab.core.BadInputException;
import queenslab.coursework.gradebook.Grade;
import queenslab.coursework.gradebook.Gradebook;
import queenslab.coursework.handin.Download;

/** The options that put the scores into a course system's gradebook. */
public final class GradebookOptions {
  @Option(
      names = "--gradebook",
      paramLabel = "EXPORT.csv",
      description = "Moodle's grading worksheet, or Canvas's export of the gradebook.")
  private @Nullable Path export;

  @Option(
      names = "--grade-column",
      paramLabel = "NAME",
      description = "The column to fill, where it has several.")
  private @Nullable String column;

  @Option(
      names = "--grades",
      paramLabel = "FILLED.csv",
      description = "Write a copy of it with the grades, to import.")
  @Output(OutputKind.GRADES)
  private @Nullable Path filled;

  private @Nullable Gradebook gradebook;

  /** Before any work, so that none is lost. */
  public void check(Download download) {
    if (export == null && filled == null && column == null) {
      return;
    } else if (export == null || filled == null) {
      throw new BadInputException(
          "grades need both --gradebook EXPORT.csv and --grades FILLED.csv");
    }
    gradebook = new Gradebook(export, column);
    if (AtomicFiles.holdsData(filled) && !gradebook.isCopiedIn(filled)) {
      throw new BadInputException(
          "%s is no copy of %s. It is left as it is. Move it, or name another file."
              .formatted(filled, export));
    }
    gradebook.requireFits(
        download.layout(),
        download.students().stream()
            .map(student -> new Grade(student.name(), student.id(), OptionalDouble.empty()))
            .toList());
  }

  public void write(List<Grade> grades, OutputWriter writer, Terminal terminal) {
    Gradebook checked = gradebook;
    if (checked != null && filled != null) {
      writer.write(filled, place -> AtomicFiles.save(place, checked.filled(grades)));
      checked.unmatched(grades).forEach(terminal::note);
    }
  }
}
