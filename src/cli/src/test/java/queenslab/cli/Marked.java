package queenslab.cli;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import queenslab.formats.TextFiles;

/** An untimed comparison of users' work, with its CSV of marks and its saved results. */
record Marked(Run run, List<Map<String, String>> marks, Path results) {
  static Marked of(String options, Object model, Path folder) {
    Path marks = folder.resolve("marks.csv");
    Path cells = folder.resolve("cells.json");
    Run run =
        Run.queens(
            "compare --in-process --metric failures " + options + " --model",
            model,
            "--marks",
            marks,
            "-o",
            cells);
    return new Marked(run, rows(TextFiles.read(marks, 1)), cells);
  }

  static List<Map<String, String>> rows(String csv) {
    try {
      return CSVFormat.DEFAULT.builder().setHeader().get().parse(new StringReader(csv)).stream()
          .map(CSVRecord::toMap)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The fields of the only submission's mark, with bars between. */
  String mark() {
    return String.join(" | ", marks.get(0).values().stream().skip(1).toList());
  }

  /** A column of the cells, for the users' contenders. */
  List<String> column(String name) {
    return rows(Run.queens("report --format csv", results).out()).stream()
        .filter(cell -> !cell.get("contender").equals("backtrack"))
        .map(cell -> cell.get(name))
        .toList();
  }
}
