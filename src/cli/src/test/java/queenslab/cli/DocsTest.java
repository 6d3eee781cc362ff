package queenslab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;
import queenslab.formats.TextFiles;

/**
 * Keeps the docs true: listings equal the source, console blocks show real output, links lead
 * somewhere.
 */
@Order(4)
class DocsTest {
  private static final Pattern LISTING =
      Pattern.compile("(?s)<!-- listing: (\\S+) -->\n```java\n(.*?)```");
  private static final Pattern CONSOLE =
      Pattern.compile("(?s)```console\n\\$ \\./queens ([^\n]*)\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("\\]\\((?!http)([^)#]+)[^)]*\\)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Needs.ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of(Needs.ROOT.resolve("README.md")),
              docs.filter(file -> file.toString().endsWith(".md")))
          .toList();
    }
  }

  static Stream<Arguments> listings() throws IOException {
    return blocks(LISTING);
  }

  static Stream<Arguments> commands() throws IOException {
    return blocks(CONSOLE);
  }

  private static Stream<Arguments> blocks(Pattern pattern) throws IOException {
    return pages().stream()
        .flatMap(page -> pattern.matcher(TextFiles.read(page, 1)).results())
        .map(block -> Arguments.of(block.group(1), block.group(2)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("listings")
  void aListingIsCutFromTheSource(String file, String listing) throws IOException {
    assertThat(Files.readString(Needs.ROOT.resolve(file)).replaceAll("(?m)^ +", ""))
        .contains(listing.replaceAll("(?m)^ +", ""));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("commands")
  void aCommandPrintsWhatTheDocsShow(String command, String shown) {
    String line = command.replace("docs/", "../../docs/");
    Run run =
        !line.startsWith("compare")
            ? Run.queens(line)
            : line.contains("--metric")
                ? Run.queens(line + " --in-process")
                : Run.compare(line.substring("compare".length()).strip());
    String real = withoutTimes((run.err() + run.out()).replace("../../docs/", "docs/"));
    assertThat(real)
        .containsSubsequence(
            Stream.of(shown.split("(?m)^\\.\\.\\.\n"))
                .map(DocsTest::withoutTimes)
                .filter(part -> !part.isEmpty())
                .toList());
  }

  @Test
  void theJUnitExamplePasses(@TempDir Path folder) throws Exception {
    String source = Needs.example("junit/QueensTest.java");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", "" + folder, source))
        .isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Class<?> test = loader.loadClass("QueensTest");
      ReflectionSupport.invokeMethod(
          test.getDeclaredMethod("findsEveryBoard"), ReflectionSupport.newInstance(test));
    }
  }

  /** Drops what differs from run to run: the time column and all that follows it. */
  private static String withoutTimes(String text) {
    return text.replaceAll("(?m) +([\\d.,]+ (µs|ms|s)|time) .*$", "")
        .replaceAll("\\s+", " ")
        .strip();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    assertThat(
            LINK.matcher(Files.readString(page))
                .results()
                .map(link -> page.resolveSibling(link.group(1))))
        .allMatch(Files::exists);
  }
}
