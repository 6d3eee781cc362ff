package queenslab.cli;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import queenslab.coursework.java.ClassArchive;
import queenslab.coursework.program.Place;

/**
 * Programs start from this JVM's class path, which Maven lays out in a way that makes them slow.
 * Java makes no archive of classes from a path that starts with folders, and a sandbox mounts each
 * jar by itself unless their folder is on the path too.
 */
final class ProgramsClassPath {
  private static final String ONLY_FOR_TESTS =
      ".*(selenium|opentelemetry|archunit|jqwik|byte-buddy|surefire).*";

  private ProgramsClassPath() {}

  static void arrange() {
    try {
      Path lib = Place.in(Path.of("")).newFolder();
      lib.toFile().setReadable(true, false);
      lib.toFile().setExecutable(true, false);
      List<String> jars = new ArrayList<>();
      List<String> folders = new ArrayList<>(List.of("" + lib));
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
        Path path = Path.of(entry);
        if (Files.isDirectory(path)) {
          folders.add(entry);
        } else if (!("" + path.getFileName()).matches(ONLY_FOR_TESTS)) {
          Path copy = Files.copy(path, lib.resolve(path.getFileName()));
          copy.toFile().setReadable(true, false);
          jars.add("" + copy);
        }
      }
      jars.addAll(folders);
      System.setProperty("java.class.path", String.join(File.pathSeparator, jars));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // These tests start enough programs between them to repay it.
    ClassArchive.makeIfRepaid(Long.MAX_VALUE);
  }
}
