package queenslab.compare.worker;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import queenslab.core.internal.engine.Threads;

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

  /** Copies a process's output until it ends, on a thread of its own. */
  public static CompletableFuture<Void> pump(InputStream from, OutputStream to) {
    return CompletableFuture.runAsync(
        () -> {
          try (from) {
            from.transferTo(to);
          } catch (IOException killed) {
            // What it said before that has been copied.
          }
        },
        action -> Threads.daemon("queens-pump", action).start());
  }

  /** Kills a process and all that it has started. Those are listed first, as orphans cannot be. */
  public static void kill(ProcessHandle process) {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly();
    started.forEach(ProcessHandle::destroyForcibly);
  }
}
