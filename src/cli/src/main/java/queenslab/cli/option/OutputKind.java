package queenslab.cli.option;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import queenslab.compare.results.ResultsFile;

/** What an output holds. It replaces only an earlier output of the same kind. */
public enum OutputKind {
  REPORT,
  TRACE,
  MARKS,
  FEEDBACK,
  /** Checked against the export that it copies. */
  GRADES,
  /** Its count reads what is there, and refuses anything but its own checkpoint. */
  CHECKPOINT,
  /** Text for people to edit, which is written by {@code AtomicFiles.saveNew}. */
  SOURCE;

  private static final Pattern SAVED = Pattern.compile("\\A\\W*format\\W*queens-lab-");
  private static final Pattern ANY_MARKS =
      Pattern.compile(
          "\\A\\W*submission,result,|<title>[^<]*: marks<|\"queens mark\"|\"max_score\":");

  /** Whether it may take the place of this file or folder, which is not empty. */
  boolean mayReplace(Path file) throws IOException {
    return switch (this) {
      case GRADES, CHECKPOINT, SOURCE -> true;
      case MARKS -> holds(file, ANY_MARKS);
      case FEEDBACK -> isFeedback(file);
      case TRACE -> isPlainOutput(file, "txt|dot|gv|html?");
      case REPORT ->
          isNamed(file, "json")
              ? ResultsFile.read(file) != null
              : isPlainOutput(file, "txt|md|markdown|csv|tex|html?|svg|pdf");
    };
  }

  /** Whether it is told by its contents from a student's files, and so may be kept among them. */
  boolean isRecognised() {
    return this == MARKS || this == FEEDBACK || this == GRADES;
  }

  static boolean isNamed(Path file, String extensions) {
    return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(" + extensions + ")");
  }

  /** Text that has no mark of its own is told by its name, at the end of any link. */
  private static boolean isPlainOutput(Path file, String extensions) throws IOException {
    return isNamed(file.toRealPath(), extensions) && !holds(file, SAVED) && !holds(file, ANY_MARKS);
  }

  private static boolean holds(Path file, Pattern sign) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return sign.matcher(new String(in.readNBytes(1 << 20), ISO_8859_1)).find();
    }
  }

  private static boolean isFeedback(Path place) throws IOException {
    if (Files.isDirectory(place)) {
      // The marks may be kept beside the students' folders.
      Path top = place.toRealPath();
      try (Stream<Path> files = Files.walk(top)) {
        return files
            .filter(file -> !Files.isDirectory(file) && !file.toFile().isHidden())
            .allMatch(
                file ->
                    top.equals(file.getParent())
                        ? isNamed(file, "csv|html|xml|json")
                        : file.endsWith("feedback.html"));
      }
    }
    try (ZipFile zip = new ZipFile(place.toFile(), ISO_8859_1)) {
      return zip.stream().allMatch(entry -> entry.getName().endsWith("/feedback.html"));
    } catch (ZipException notAZip) {
      return false;
    }
  }
}
