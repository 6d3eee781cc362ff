package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs of {@code show --standalone}, compiled against their solver's jars alone. */
class StandaloneTest {
  private static final String OBJECTIVES =
      "|--minimize distance|--maximize steps|--minimize WEIGHTS|lex --maximize distance|mirror"
          + " --minimize steps";

  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "choco; choco|jgrapht|jheaps|trove|automaton|slf4j; tuned --goal first|redundant --minimize"
            + " distance|random-row:lns=40 --maximize steps|luby=2:lns=50 --maximize steps",
        "ortools-cp; ortools|protobuf|jna; tuned --goal first|lns=40 --maximize steps|luby=2:lns=50"
            + " --maximize steps|luby=2 --maximize steps",
        "cpsat; ortools|protobuf|jna; tuned --goal first|split --goal first"
      })
  void everyWordGivesTheEnginesCountAndFailures(String engine, String jars, String more)
      throws Exception {
    Path weights =
        Files.writeString(
            folder.resolve("w.csv"),
            "1,9,2,0,4,4\n3,3,8,1,0,2\n7,1,1,5,-3,2\n0,2,6,6,1,9\n4,4,0,2,8,1\n5,0,3,7,2,2\n");
    List<String> lines =
        Stream.concat(
                EngineContractTest.everyWord()
                    .filter(name -> name.startsWith(engine) && !name.contains("threads")),
                Stream.of(
                        ("lex --goal count|--goal count|random:seed=3|" + more + OBJECTIVES)
                            .split("\\|"))
                    .map(
                        line ->
                            engine
                                + (line.startsWith("-") ? " " : ":")
                                + line.replace("WEIGHTS", weights.toString())))
            .toList();
    compile(lines, jars);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (int i = 0; i < lines.size(); i++) {
        List<String> printed =
            run(loader.loadClass("p" + i + ".Queens"), lines.get(i).contains(".csv") ? "6" : "7");
        assertSameAsEngine(lines.get(i), printed);
      }
    }
  }

  private static void assertSameAsEngine(String line, List<String> printed) {
    String goal = line.matches(".*(luby|opening).*") && !line.contains("--") ? " --goal first" : "";
    String[] cell =
        Run.compare(line + goal + (line.contains(".csv") ? "" : " -n 7") + " --format csv")
            .out()
            .lines()
            .toList()
            .get(1)
            .split(",", -1);
    String last = printed.get(printed.size() - 1);
    if (line.contains("imize")) {
      assertThat(printed)
          .as(line)
          .contains("A better board, of value " + cell[cell.length - 3] + ":");
      assertThat(last).as(line).startsWith(cell[cell.length - 1] + " solutions");
    } else {
      assertThat(last)
          .as(line)
          .isEqualTo(
              cell[5]
                  + " solutions, "
                  + (cell[7].isEmpty() ? cell[9] + " conflicts" : cell[7] + " failures"));
    }
  }

  /** Each program gets a package of its own, so that one run of the compiler does them all. */
  private void compile(List<String> lines, String jars) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> new File(jar).getName().matches("(" + jars + ").*\\.jar"))
            .collect(joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath));
    for (int i = 0; i < lines.size(); i++) {
      Run shown = Run.queens("show --standalone " + lines.get(i));
      assertThat(shown.err()).isEmpty();
      Path file = Files.createDirectory(folder.resolve("p" + i)).resolve("Queens.java");
      arguments.add(Files.writeString(file, "package p" + i + ";\n" + shown.out()).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int exit =
        ToolProvider.getSystemJavaCompiler()
            .run(null, errors, errors, arguments.toArray(String[]::new));
    assertThat(exit).as(errors.toString(UTF_8)).isZero();
  }

  private static List<String> run(Class<?> program, String... arguments) throws Exception {
    PrintStream screen = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.getMethod("main", String[].class).invoke(null, (Object) arguments);
    } finally {
      System.setOut(screen);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  @Test
  void holdsOnlyWhatItsWordsNeedAndTakesEightByDefault() throws Exception {
    compile(List.of("choco:input-order"), "choco|jgrapht|trove");
    assertThat(folder.resolve("p0/Queens.java"))
        .content()
        .contains("InputOrder")
        .doesNotContain("FirstFail", "seed", "symmetr", "queenslab");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      assertThat(run(loader.loadClass("p0.Queens")))
          .hasSize(92 * 9 + 1)
          .endsWith("92 solutions, 324 failures");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "choco:threads=2 | its threads each search a part",
        "cpsat:threads=2 | its threads each search a part",
        "backtrack | only choco, cpsat and ortools-cp",
        "choco:luby --goal count | would corrupt a count",
        "choco:lns | needs --minimize",
        "choco:tuned --minimize distance | its words depend on n"
      })
  void whatCannotStandAloneIsRefusedWithTheReason(String line, String reason) {
    Run run = Run.queens("show --standalone " + line);
    assertThat(run.err()).contains(reason).hasLineCount(1);
    assertThat(run.exit()).isEqualTo(2);
  }

  @Test
  void aProjectRunsByThePrintedCommandAndKeepsItsEdits() throws Exception {
    Needs.program("mvn");
    Path project = folder.resolve("my queens");
    String command = Run.queens("show choco:input-order --standalone -o", project).out().strip();
    assertThat(Run.program(Needs.program("sh"), "-c", command + " -B").out())
        .contains("92 solutions, 324 failures");
    Path edited = Files.writeString(project.resolve("src/main/java/Queens.java"), "mine");
    assertThat(Run.queens("show choco --standalone -o", project).exit()).isEqualTo(2);
    assertThat(edited).hasContent("mine");
  }
}
