package queenslab.compare.worker;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The line that starts another JVM like this one. */
public final class JavaCommand {
  private JavaCommand() {}

  /**
   * This JVM's -XX options come first. Java refuses two collectors, so only if they choose none is
   * it the serial one, which has no threads to disturb a timing.
   */
  public static List<String> with(String... arguments) {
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
}
