package queenslab.coursework.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A compiler or an interpreter, wherever it is installed.
 *
 * @param files what a sandbox must show for it to work
 */
public record Tool(Path program, List<Path> files) {
  /** What a tool needs of the folder that it is installed in, which may hold much else. */
  private static final String INSTALLED = "bin lib lib64 libexec include share/minizinc pyvenv.cfg";

  /** On the PATH these are often a version manager's scripts, so they are asked where they are. */
  private static final Map<String, List<String>> QUESTIONS =
      Map.of(
          "python3",
              List.of("python3", "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"),
          "node", List.of("node", "-p", "process.execPath"));

  private static final Map<String, Optional<Tool>> FOUND = new ConcurrentHashMap<>();

  /** The tool of this name on the PATH. */
  public static Optional<Tool> find(String name) {
    return FOUND.computeIfAbsent(
        name,
        key -> (QUESTIONS.containsKey(key) ? ask(QUESTIONS.get(key)) : onPath(key)).map(Tool::at));
  }

  /** This JVM, with its class path. A lone jar names others beside it. */
  public static Tool java() {
    Path home = Path.of(System.getProperty("java.home"));
    String[] entries = System.getProperty("java.class.path").split(File.pathSeparator);
    Stream<Path> classes =
        Stream.of(entries)
            .filter(entry -> !entry.isEmpty())
            .map(entry -> Path.of(entry).toAbsolutePath())
            .map(
                path -> entries.length == 1 && Files.isRegularFile(path) ? path.getParent() : path);
    return new Tool(
        home.resolve("bin/java"), Stream.concat(Stream.of(home), classes).distinct().toList());
  }

  static Tool at(Path program) {
    // A virtual environment's Python is a link, and has libraries at both of its ends.
    boolean virtual = Files.exists(program.resolveSibling("../pyvenv.cfg"));
    Path real = Mounts.real(program);
    Set<Path> files = new LinkedHashSet<>(virtual ? installation(program) : List.of());
    files.addAll(installation(real));
    files.addAll(List.of(program, real));
    return new Tool(program, List.copyOf(files));
  }

  private static List<Path> installation(Path program) {
    Path prefix = program.resolveSibling("..").normalize();
    Path home = Mounts.real(Path.of(System.getProperty("user.home")));
    return home.resolve(".local").startsWith(prefix)
        ? List.of()
        : Stream.of(INSTALLED.split(" ")).map(prefix::resolve).filter(Files::exists).toList();
  }

  private static Optional<Path> ask(List<String> question) {
    try {
      Process tool =
          new ProcessBuilder(question).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      return tool.inputReader(UTF_8).lines().findFirst().map(Path::of);
    } catch (IOException notInstalled) {
      return Optional.empty();
    }
  }

  /** A version manager's shims need its settings in the marker's home, so they are passed over. */
  private static Optional<Path> onPath(String name) {
    return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name).toAbsolutePath().normalize())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .filter(file -> !file.endsWith("shims/" + name))
        .findFirst();
  }
}
