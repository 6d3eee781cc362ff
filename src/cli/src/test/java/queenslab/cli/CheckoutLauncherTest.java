package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** When ./queens builds, in an empty copy of the checkout and with a stand-in for Maven. */
@Timeout(120)
class CheckoutLauncherTest {
  private static final String MAVEN =
      """
      echo built >> builds
      [ ! -f slow ] || sleep 600
      mkdir -p src/cli/target/launcher/queens-lab
      cp bin/product src/cli/target/launcher/queens-lab/queens
      """;

  @TempDir private Path root;
  private Scripts scripts;
  private List<Path> sources;

  @BeforeEach
  void makeACheckout() throws IOException {
    scripts = new Scripts(root.resolve("bin"));
    scripts.add("mvn", MAVEN);
    scripts.add("product", "echo ran");
    Files.copy(Needs.ROOT.resolve("queens"), root.resolve("queens"));
    Files.createFile(root.resolve("pom.xml"));
    Files.createDirectories(root.resolve("src/cli/src/dist"));
    sources =
        Pattern.compile("<module>(.*)</module>")
            .matcher(Files.readString(Needs.ROOT.resolve("pom.xml")))
            .results()
            .map(module -> root.resolve(module.group(1)).resolve("src/main"))
            .toList();
    for (Path source : sources) {
      Files.createDirectories(source);
      Files.createFile(source.resolve("../../pom.xml"));
    }
  }

  private ProcessBuilder queens() {
    return scripts.command("sh", root.resolve("queens"));
  }

  private int buildsAfterARun() throws Exception {
    assertThat(Run.process(queens()).out()).isEqualTo("ran\n");
    return Files.readAllLines(root.resolve("builds")).size();
  }

  @Test
  void aChangeInAnyModuleIsBuiltAndNothingElseIs() throws Exception {
    int builds = buildsAfterARun();
    assertThat(sources).contains(root.resolve("src/formats/src/main"));
    for (Path source : sources) {
      assertThat(buildsAfterARun()).isEqualTo(builds);
      Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(600)));
      builds += source.startsWith(root.resolve("src/benchmarks")) ? 0 : 1;
      assertThat(buildsAfterARun()).as(source.toString()).isEqualTo(builds);
      Files.setLastModifiedTime(source, FileTime.from(Instant.EPOCH));
    }
  }

  @Test
  void theWaitForAnotherBuildEndsAndAKilledBuildBlocksNobody() throws Exception {
    Files.createFile(root.resolve("slow"));
    Process first = queens().start();
    try {
      Run.await(
          "the first copy is building",
          () ->
              first
                  .descendants()
                  .anyMatch(it -> it.info().commandLine().orElse("").endsWith("sleep 600")));
      ProcessBuilder impatient = queens();
      impatient.environment().put("QUEENS_BUILD_WAIT", "0");
      Run second = Run.process(impatient);
      assertThat(second.err()).contains("process " + first.pid() + " on ", "is still building");
      assertThat(second.exit()).isEqualTo(2);
    } finally {
      List<ProcessHandle> build = first.descendants().toList();
      first.destroyForcibly().waitFor();
      build.forEach(ProcessHandle::destroyForcibly);
    }
    Files.delete(root.resolve("slow"));
    assertThat(buildsAfterARun()).isEqualTo(2);
  }
}
