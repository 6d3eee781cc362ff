package queenslab.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import queenslab.formats.TextFiles;

/** A run of {@code mark}, with its CSV. */
record Marked(Run run, List<Map<String, String>> rows) {
  private static final boolean HAS_SANDBOX = Needs.hasSandbox();

  static {
    ProgramsClassPath.arrange();
  }

  /** The work runs in the sandbox where there is one. */
  static Marked of(String options, Object work, Path folder, Object... more) {

    Path marks = folder.resolve("marks.csv");
    Run run =
        Run.queens(
            ("mark " + (HAS_SANDBOX ? "" : "--no-sandbox ") + options).strip(),
            Stream.concat(Stream.of(work, "-o", marks), Stream.of(more)).toArray());
    assertThat(marks).as(run.err()).exists();
    return new Marked(run, rows(TextFiles.read(marks, 1)));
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

  /** These columns of each row, with spaces between. */
  List<String> columns(String... names) {
    return rows.stream()
        .map(row -> Stream.of(names).map(row::get).collect(joining(" ")).strip())
        .toList();
  }
}
