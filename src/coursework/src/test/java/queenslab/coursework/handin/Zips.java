package queenslab.coursework.handin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes downloads, and writes down what was found in them. */
final class Zips {
  private Zips() {}

  /** Names and contents in turn. */
  static byte[] zip(Charset names, Object... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      zip.setLevel(1);
      for (int at = 0; at < entries.length; at += 2) {
        zip.putNextEntry(new ZipEntry("" + entries[at]));
        zip.write(
            entries[at + 1] instanceof byte[] raw ? raw : ("" + entries[at + 1]).getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  static List<Path> files(Student student) {
    try (Stream<Path> files = Files.walk(student.folder())) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Each student as "name:id:files:remarks", less the colons at its end. */
  static List<String> rows(Download download) {
    return download.students().stream()
        .map(
            one -> {
              String files =
                  files(one).stream()
                      .map(file -> "" + one.folder().relativize(file))
                      .collect(joining(" "));
              return String.join(
                      ":",
                      one.name(),
                      one.id(),
                      one.problem() + files,
                      String.join(" ", one.remarks()))
                  .replaceFirst(":+$", "");
            })
        .toList();
  }
}
