package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import queenslab.compare.results.Instance;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** A program written against release 072d52f must keep working. */
class PublicApiTest {
  private static final Path RELEASE = Path.of("src/test/resources/release");

  /** The file is what javap printed for that release's package. */
  @Test
  void everyReleasedSignatureIsStillThere() throws IOException {
    for (String released : Files.readString(RELEASE.resolve("core-api.txt")).split("(?<=}\n)")) {
      String type = released.replaceFirst("(?s).*?(?:class|interface) ([\\w.$]+).*", "$1");
      StringWriter today = new StringWriter();
      ToolProvider.findFirst("javap")
          .orElseThrow()
          .run(
              new PrintWriter(today),
              new PrintWriter(today),
              "-protected",
              "-constants",
              "-cp",
              System.getProperty("java.class.path"),
              type);
      assertThat(today.toString().lines()).containsAll(released.lines().toList());
      // A caller may have implemented an interface, or switched over an enum.
      assertThat(
              today
                  .toString()
                  .lines()
                  .filter(
                      line ->
                          line.contains(" abstract ")
                              || (released.contains("Enum<") && line.contains("static final"))))
          .isSubsetOf(released.lines().toList());
    }
  }

  @Test
  void aProgramThatUsesThePackagePrintsWhatItDid(@TempDir Path classes) throws Exception {
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    "-d",
                    classes.toString(),
                    RELEASE.resolve("UsesCore.java").toString()))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()})) {
      String printed = (String) loader.loadClass("UsesCore").getMethod("report").invoke(null);
      // An outcome may have more counters than the release's had, but those keep their values.
      String newer =
          "(steps|restarts|checks|backtracks|depth|propagations|variables|constraints[-.a-z]*)=\\d+";
      assertThat(RELEASE.resolve("UsesCore.txt"))
          .hasContent(printed.replaceAll(newer + ", |, " + newer + "(?=[,}])", ""));
    }
  }

  @Test
  void fingerprintsAreThoseInSavedFiles() {
    assertThat(Instance.fingerprint(Puzzle.of(8))).isEqualTo("77b331aeae2de77ae4b01592c19b362a");
    assertThat(
            Instance.fingerprint(
                Puzzle.of(8).withQueens(new Square(4, 1)).withBlocked(new Square(0, 0))))
        .isEqualTo("b9670ff9b80cbacf6071453edf2ef4e2");
  }
}
