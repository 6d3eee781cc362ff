package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import queenslab.formats.TextFiles;

/** What some tests need beyond a JDK. They skip without it, unless QUEENS_REQUIRE_ALL is set. */
final class Needs {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  /** The largest reference figures take minutes between them, so -DeveryFigure asks for them. */
  static final boolean EVERY_FIGURE = System.getProperty("everyFigure") != null;

  private Needs() {}

  static Path shared(String name) {
    Path path = ROOT.resolveSibling("shared").resolve(name);
    that(Files.exists(path), "../shared/" + name + " is not here");
    return path;
  }

  /** The rows of a tab-separated file in ../shared, without its header. */
  static List<List<String>> sharedRows(String name) {
    return TextFiles.read(shared(name), 1)
        .lines()
        .skip(1)
        .map(line -> List.of(line.split("\t", -1)))
        .toList();
  }

  static String program(String name) {
    Optional<Path> found =
        Stream.of((System.getenv("PATH") + ":/usr/sbin").split(File.pathSeparator))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst();
    that(found.isPresent(), name + " is not installed");
    return found.orElseThrow().toString();
  }

  static void that(boolean present, String reason) {
    if (System.getenv("QUEENS_REQUIRE_ALL") != null) {
      assertThat(present).as(reason).isTrue();
    }
    Assumptions.assumeTrue(present, reason);
  }

  static String example(String name) {
    return ROOT.resolve("docs/examples").resolve(name).toString();
  }
}
