package queenslab.compare.results;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.internal.engine.Contenders;
import queenslab.core.internal.text.Resources;
import queenslab.core.internal.text.Text;

/** The software and hardware on which cells ran. */
public record Machine(
    String queensLab,
    List<String> libraries,
    String jvm,
    String os,
    String processor,
    int cores,
    long memoryBytes) {
  public static Machine current() {
    return new Machine(
        Resources.version("queenslab", "queens-core"),
        Contenders.engines().stream()
            .flatMap(engine -> engine.library().stream())
            .distinct()
            .toList(),
        System.getProperty("java.vm.name") + " " + Runtime.version(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        procField("cpuinfo", "model name")
            .orElse(
                Objects.requireNonNullElse(
                    System.getenv("PROCESSOR_IDENTIFIER"), "unknown processor")),
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
  }

  /** A value from one of Linux's files in /proc, or nothing on another system. */
  public static Optional<String> procField(String file, String name) {
    try (Stream<String> lines = Files.lines(Path.of("/proc", file))) {
      return lines
          .filter(line -> line.startsWith(name))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException notLinux) {
      return Optional.empty();
    }
  }

  /** Timings are ranked against each other only where this is equal. */
  public String hardware() {
    return processor + ", " + Text.count(cores, "core") + ", " + os;
  }

  public String describe() {
    String versions = queensLab + libraries.stream().map(one -> ", " + one).collect(joining());
    return "%s, %s GB; %s; Queens Lab %s"
        .formatted(hardware(), Math.round(memoryBytes / (double) (1 << 30)), jvm, versions);
  }
}
