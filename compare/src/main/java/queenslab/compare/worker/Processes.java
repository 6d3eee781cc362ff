package queenslab.compare.worker;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts other JVMs, and ends child processes. */
public final class Processes {
  private Processes() {}

  /**
   * The line that starts a JVM like this one, with this one's -XX options first. Java refuses two
   * collectors, so only if they choose none is it the serial one, which has no threads to disturb a
   * timing.
   */
  public static List<String> java(String... arguments) {
    List<String> line = new ArrayList<>();
    line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.startsWith("-XX:"))
        .forEach(line::add);
    if (line.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
      line.add("-XX:+UseSerialGC");
    }
    line.addAll(List.of(arguments));
    return List.copyOf(line);
  }

  /** This JVM's class path, in a form that holds in any working folder. */
  public static String classPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> "" + Path.of(entry).toAbsolutePath())
        .collect(joining(File.pathSeparator));
  }

  public static Optional<Path> onPath(String program) {
    return Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
        .map(folder -> new File(folder, program).getAbsoluteFile())
        .filter(file -> file.isFile() && file.canExecute())
        .map(File::toPath)
        .findFirst();
  }

  /** Kills a process and all that it has started. Those are listed first, as orphans cannot be. */
  public static void kill(ProcessHandle process) {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
  }
}
