package queenslab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import queenslab.core.Goal;
import queenslab.core.Objective;
import queenslab.core.Objective.Direction;
import queenslab.core.Objective.Measure;
import queenslab.core.Outcome;
import queenslab.core.Puzzle;
import queenslab.core.Task;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.engine.EngineContender;
import queenslab.tools.show.Standalone;

/** The programs of {@code show --standalone}, compiled against their solver's jars alone. */
class StandaloneTest {
  private static final int[][] WEIGHTS = {
    {1, 9, 2, 0, 4, 4},
    {3, 3, 8, 1, 0, 2},
    {7, 1, 1, 5, -3, 2},
    {0, 2, 6, 6, 1, 9},
    {4, 4, 0, 2, 8, 1},
    {5, 0, 3, 7, 2, 2}
  };

  private static final Map<String, Task> TASKS =
      Map.of(
          "boards", Task.of(Puzzle.of(7), Goal.BOARDS),
          "count", Task.of(Puzzle.of(7), Goal.COUNT),
          "first", Task.of(Puzzle.of(7), Goal.FIRST),
          "least-distance", best(Direction.MINIMIZE, Measure.DISTANCE),
          "most-distance", best(Direction.MAXIMIZE, Measure.DISTANCE),
          "least-steps", best(Direction.MINIMIZE, Measure.STEPS),
          "most-steps", best(Direction.MAXIMIZE, Measure.STEPS),
          "least-weight", Task.best(Puzzle.of(6), Objective.of(Direction.MINIMIZE, WEIGHTS)));

  /** Words, and then a task, for every solver. */
  private static final String SHARED =
      ":lex count| count|:random:seed=3 boards| least-distance| most-steps| least-weight"
          + "|:lex most-distance|:mirror least-steps|:tuned first|";

  @TempDir private Path folder;

  private record Program(EngineContender contender, Task task) {}

  private static Task best(Direction direction, Measure measure) {
    return Task.best(Puzzle.of(7), Objective.of(direction, measure));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "choco; choco|jgrapht|jheaps|trove|automaton|slf4j; :redundant"
            + " least-distance|:redundant:lex least-distance|:streamlined:redundant"
            + " least-distance|:tuned count|:global:light-lex boards|:lns"
            + " least-weight|:random-row:lns=40 most-steps|:luby=2:lns=50 most-steps",
        "ortools-cp; ortools|protobuf|jna; :lns=40 most-steps|:luby=2:lns=50 most-steps"
            + "|:luby=2 most-steps",
        "cpsat; ortools|protobuf|jna; :split first"
      })
  void everyWordGivesTheEnginesCountAndFailures(String engine, String jars, String more)
      throws Exception {
    List<Program> programs =
        Stream.concat(
                everyWord(engine),
                Stream.of((SHARED + more).split("\\|"))
                    .map(line -> (engine + line).split(" ", -1))
                    .map(line -> new Program(Contenders.parse(line[0]), TASKS.get(line[1]))))
            .toList();
    compile(
        programs.stream().map(one -> Standalone.of(one.contender, one.task).source()).toList(),
        jars);
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      for (int i = 0; i < programs.size(); i++) {
        String n = String.valueOf(programs.get(i).task.puzzle().size());
        assertSameAsEngine(programs.get(i), run(loader.loadClass("p" + i + ".Queens"), n));
      }
    }
  }

  private static Stream<Program> everyWord(String engine) {
    return EngineContractTest.everyWord()
        .filter(name -> name.startsWith(engine) && !name.contains("threads"))
        .map(Contenders::parse)
        .map(
            one ->
                new Program(one, TASKS.get(one.suits(TASKS.get("boards")) ? "boards" : "first")));
  }

  private static void assertSameAsEngine(Program program, List<String> printed) {
    Outcome outcome = program.contender.run(program.task);
    String what = program.contender.name() + " on " + program.task;
    String last = printed.get(printed.size() - 1);
    if (program.task.optimizes()) {
      assertThat(printed)
          .as(what)
          .contains("A better board, of value " + outcome.best().orElseThrow() + ":");
    }
    String counter = outcome.counters().containsKey("failures") ? "failures" : "conflicts";
    assertThat(last)
        .as(what)
        .isEqualTo(
            "%d solutions, %d %s",
            program.task.optimizes() ? outcome.improvements().size() : outcome.found(),
            outcome.counters().get(counter),
            counter);
  }

  /** Each program gets a package of its own, so that one run of the compiler does them all. */
  private void compile(List<String> sources, String jars) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> new File(jar).getName().matches("(" + jars + ").*\\.jar"))
            .collect(joining(File.pathSeparator));
    List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", classPath));
    for (int i = 0; i < sources.size(); i++) {
      Path file = Files.createDirectory(folder.resolve("p" + i)).resolve("Queens.java");
      arguments.add(Files.writeString(file, "package p" + i + ";\n" + sources.get(i)).toString());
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
    Thread test = Thread.currentThread();
    // Other tests are running, and may print too.
    OutputStream ours =
        new OutputStream() {
          @Override
          public void write(int one) {
            if (Thread.currentThread() == test) {
              printed.write(one);
            } else {
              screen.write(one);
            }
          }
        };
    System.setOut(new PrintStream(ours, true, UTF_8));
    try {
      program.getMethod("main", String[].class).invoke(null, (Object) arguments);
    } finally {
      System.setOut(screen);
    }
    return printed.toString(UTF_8).lines().toList();
  }

  @Test
  void holdsOnlyWhatItsWordsNeedAndTakesEightByDefault() throws Exception {
    compile(
        List.of(Run.queens("show --standalone choco:input-order").out()), "choco|jgrapht|trove");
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
  @CsvSource({"--goal count, count", "--goal first, first", "--maximize steps, most-steps"})
  void theOptionsChooseTheTask(String options, String name) {
    Task task = TASKS.get(name);
    Task forEight = new Task(Puzzle.of(8), task.goal(), false, task.objective());
    assertThat(Run.queens("show choco --standalone " + options).out())
        .isEqualTo(Standalone.of(Contenders.parse("choco"), forEight).source());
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
    ProcessBuilder maven = new ProcessBuilder(Needs.program("sh"), "-c", command + " -B");
    maven.environment().merge("MAVEN_OPTS", " " + Packaged.BRIEF, String::concat);
    assertThat(Run.process(maven).out()).contains("92 solutions, 324 failures");
    Path edited = Files.writeString(project.resolve("src/main/java/Queens.java"), "mine");
    assertThat(Run.queens("show choco --standalone -o", project).exit()).isEqualTo(2);
    assertThat(edited).hasContent("mine");
  }
}
