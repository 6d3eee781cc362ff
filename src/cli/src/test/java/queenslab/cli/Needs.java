package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import queenslab.core.BadInputException;
import queenslab.coursework.sandbox.Sandbox;
import queenslab.formats.TextFiles;

/** What some tests need beyond a JDK. They skip without it, unless QUEENS_REQUIRE_ALL is set. */
final class Needs {
  static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

  /** The largest reference figures take minutes between them, so -DeveryFigure asks for them. */
  static final boolean EVERY_FIGURE = System.getProperty("everyFigure") != null;

  /** Lists the tests that asked for something, so that .ci/run can try just those without it. */
  public static final class Roll implements AfterEachCallback {
    private static final Path FOLDER = Path.of("target/optional-tests");
    private static final ThreadLocal<Boolean> ASKED = ThreadLocal.withInitial(() -> false);

    @Override
    public void afterEach(ExtensionContext test) throws IOException {
      if (ASKED.get()) {
        String name =
            test.getRequiredTestClass().getSimpleName()
                + "#"
                + test.getRequiredTestMethod().getName();
        Files.writeString(Files.createDirectories(FOLDER).resolve(name), "");
      }
      ASKED.remove();
    }
  }

  private Needs() {}

  static Path shared(String name) {
    String elsewhere = System.getenv("QUEENS_SHARED");
    Path path =
        (elsewhere == null ? ROOT.resolveSibling("shared") : Path.of(elsewhere)).resolve(name);
    Roll.ASKED.set(true);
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
    Roll.ASKED.set(Roll.ASKED.get() || !name.equals("sh"));
    that(found.isPresent(), name + " is not installed");
    return found.orElseThrow().toString();
  }

  static void sandbox() {
    program("bwrap");
    that(hasSandbox(), "bubblewrap does not work here");
  }

  static boolean hasSandbox() {
    try {
      return Sandbox.open(1 << 30).confines();
    } catch (BadInputException none) {
      return false;
    }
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
