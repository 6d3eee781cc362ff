package queenslab.compare.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/**
 * Keeps a results file up to date during a run. It is written whole once, and each later update is
 * one more line of its log, so saving costs the same however many cells are done.
 */
public final class ResultsLog {
  private final Path file;

  /** The file's length as this left it, or -1 if it must be written whole. */
  private long length = -1;

  private String separator = "";

  /** If the output holds cells that the run does not start with, the log is kept beside it. */
  public ResultsLog(Path output, Results start) {
    file = UnfinishedFiles.placeFor(start, output);
  }

  /** {@code results} already holds the update. */
  public void save(Results results, Results.Update update) {
    if (length == file.toFile().length() && append(separator + Json.write(update) + "\n")) {
      separator = ",";
    } else {
      saveWhole(results);
    }
  }

  public void saveWhole(Results results) {
    length = -1;
    separator = "";
    String whole = ResultsFile.toJson(results);
    String text =
        whole.substring(0, whole.lastIndexOf("\n  \"log\""))
            + SavedFormat.LOG_START
            + SavedFormat.LOG_END;
    AtomicFiles.save(file, text);
    length = text.getBytes(UTF_8).length;
  }

  /** The line goes in before the closing brackets, so the file is valid JSON after each update. */
  private boolean append(String line) {
    try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
      out.seek(length - SavedFormat.LOG_END.length());
      out.write((line + SavedFormat.LOG_END).getBytes(UTF_8));
      length = out.getFilePointer();
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
