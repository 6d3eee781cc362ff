package queenslab.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static queenslab.benchmarks.Benchmarks.require;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.core.Task;

/** One build of Queens Lab in a JVM of its own, so that two builds can take turns at each task. */
final class Build implements AutoCloseable {
  private final PrintWriter tasks;
  private final BufferedReader answers;

  /** The count is -1 if the time ran out. */
  record Answer(long count, double seconds) {
    boolean finished() {
      return count >= 0;
    }

    static Answer parse(@Nullable String line) {
      String[] words = String.valueOf(line).strip().split("\\s+", -1);
      require(words.length == 2, line + " is not a count and its seconds");
      return new Answer(Long.parseLong(words[0]), Double.parseDouble(words[1]));
    }
  }

  static Build current() throws IOException {
    return new Build(System.getProperty("java.class.path"));
  }

  /** {@code home} is an unpacked release. Its jars come first, and so hide this build's classes. */
  static Build release(Path home) throws IOException {
    Path jars = home.resolve("lib");
    if (!Files.isDirectory(jars)) {
      throw new BadInputException(home + " is not an unpacked release: it has no lib folder");
    }
    URL classes = Timed.class.getProtectionDomain().getCodeSource().getLocation();
    Path timed = Path.of(URI.create(classes.toString()));
    return new Build(jars + File.separator + "*" + File.pathSeparator + timed);
  }

  private Build(String classPath) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-cp", classPath, Timed.class.getName()));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    tasks = new PrintWriter(process.outputWriter(UTF_8), true);
    answers = process.inputReader(UTF_8);
  }

  Answer run(String contender, Task task) throws IOException {
    return run(contender, task, Duration.ofDays(1));
  }

  /** The puzzle may have blocked squares, but no queens. */
  Answer run(String contender, Task task, Duration limit) throws IOException {
    Puzzle puzzle = task.puzzle();
    require(puzzle.queens().isEmpty(), "only blocked squares can be passed on");
    tasks.println(limit.toSeconds());
    tasks.println(
        contender + " " + task.goal().name() + " " + puzzle.size() + " " + puzzle.blocked().size());
    puzzle.blocked().forEach(square -> tasks.println(square.row() + " " + square.column()));
    return Answer.parse(answers.readLine());
  }

  /** The JVM ends with its input. */
  @Override
  public void close() {
    tasks.close();
  }
}
