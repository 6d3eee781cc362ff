package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged product, as users start it. */
class LauncherIT extends Packaged {
  @Test
  void theArchiveRunsSilentlyThroughALinkAndFromAPathWithSpaces() throws Exception {
    Path place = Files.createDirectory(folder.resolve("with spaces"));
    Path archive =
        Stream.of(new File("target").listFiles((parent, name) -> name.endsWith(".zip")))
            .findFirst()
            .orElseThrow()
            .toPath();
    Run.program(Needs.program("unzip"), "-q", archive, "-d", place);
    Path link =
        Files.createSymbolicLink(folder.resolve("link"), Path.of("with spaces/queens-lab/queens"));
    for (String home :
        Stream.of(System.getProperty("java.home"), System.getenv("QUEENS_OTHER_JAVA_HOME"))
            .filter(Objects::nonNull)
            .toList()) {
      ProcessBuilder builder =
          new ProcessBuilder(
              "sh",
              "-c",
              "\"$0\" count 6 --with cpsat && \"$0\" count 8 --with bitboard:simd",
              link.toString());
      builder.environment().put("JAVA_HOME", home);
      builder.environment().put("QUEENS_OPTS", BRIEF);
      assertThat(Run.process(builder)).isEqualTo(new Run(0, "4\n92\n", ""));
    }
    String licences = Files.readString(place.resolve("queens-lab/THIRD-PARTY.md"));
    assertThat(place.resolve("queens-lab/lib").toFile().list())
        .allMatch(
            jar -> jar.startsWith("queens-") || licences.contains(jar.replaceFirst("-\\d.*", "")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "QUEENS_OPTS"})
  void anotherCollectorMayBeChosen(String variable) throws Exception {
    ProcessBuilder builder = queens("--version");
    // With this, Java starts and says its own version, and runs no more.
    builder.environment().put("QUEENS_OPTS", "-version");
    builder
        .environment()
        .merge(variable, "-XX:+UseParallelGC -Xlog:gc", (last, first) -> first + " " + last);
    Run run = Run.process(builder);
    assertThat(run.out()).contains("Using Parallel");
    assertThat(run.exit()).isZero();
  }

  @Test
  void workersStartUnderAnotherCollectorAndALocaleThatIsNotInstalled() throws Exception {
    Files.writeString(folder.resolve("p"), ".Q..\n....\n....\n....\n");
    ProcessBuilder builder =
        queens("unused")
            .command(
                "sh",
                "-c",
                "f=$(printf 'caf\\303\\251.txt'); mv p $f; \"$0\" compare bitboard --file $f --runs"
                    + " 1 --budget 1ms",
                QUEENS.toString());
    builder.environment().keySet().removeIf(name -> name.startsWith("LC_"));
    builder.environment().put("LANG", "xx_YY.UTF-8");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
    assertThat(Run.process(builder).out()).contains("caf\u00e9.txt", "Verdict: agree");
  }

  @Test
  void aSmallCountLoadsNoSolver() throws Exception {
    ProcessBuilder builder = queens("count 8");
    builder.environment().put("QUEENS_OPTS", BRIEF + " -verbose:class");
    assertThat(Run.process(builder).out())
        .contains("\n92\n")
        .doesNotContain("org.chocosolver", "com.google.ortools", "jackson.");
  }

  @Test
  void aBrokenNativeLibraryIsReportedAndTheRestWorks() throws Exception {
    String line = "\"$0\" list cpsat; \"$0\" list choco";
    ProcessBuilder builder = queens("unused").command("sh", "-c", line, QUEENS.toString());
    Files.delete(folder.resolve("tmp"));
    assertThat(Run.process(builder).out())
        .contains("unavailable: OR-Tools' native library", "Choco Solver 6.0.2, available");
  }

  @Test
  void outputStreamsAndEndsQuietly() throws Exception {
    String line = "\"$0\" solve 20 --all --format columns | head -n 1";
    assertThat(Run.process(queens("unused").command("sh", "-c", line, QUEENS.toString())))
        .isEqualTo(new Run(0, "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11\n", ""));
  }

  @Test
  void checksALineOfBoardsThatIsLongerThanTheLimitForOneInASmallHeap() throws Exception {
    String boards = Run.queens("solve 10 --all --format columns").out();
    String line = boards.replaceAll("(.+)\n", "[$1]" + " ".repeat(24_000) + ",");
    ProcessBuilder builder = queens("check -");
    builder.redirectInput(Files.writeString(folder.resolve("line"), line).toFile());
    builder.environment().merge("QUEENS_OPTS", " -Xmx32m", String::concat);
    assertThat(Run.process(builder).out()).contains("724 valid, 0 invalid");
  }
}
