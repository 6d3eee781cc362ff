package queenslab.compare.report;

import java.nio.file.Path;
import java.util.List;
import queenslab.compare.results.Combine;
import queenslab.compare.results.Results;
import queenslab.compare.results.ResultsFile;

/** Opens saved results for a report. Several runs are set side by side. */
public final class SavedRuns {
  private SavedRuns() {}

  public static Results open(List<Path> files, Names names) {
    List<Results> runs = files.stream().map(ResultsFile::read).toList();
    return names.given(runs.size() == 1 ? runs.get(0) : Combine.sideBySide(files, runs));
  }
}
