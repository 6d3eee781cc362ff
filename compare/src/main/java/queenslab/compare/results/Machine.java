package queenslab.compare.results;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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
        version(),
        Contenders.engines().stream()
            .flatMap(engine -> engine.library().stream())
            .distinct()
            .toList(),
        System.getProperty("java.vm.name") + " " + Runtime.version(),
        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
        processorName(),
        Runtime.getRuntime().availableProcessors(),
        ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize());
  }

  public static String version() {
    return Resources.version("queenslab", "queens-core");
  }

  private static String processorName() {
    String fallback =
        Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "unknown processor");
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst()
          .orElse(fallback);
    } catch (IOException e) {
      return fallback;
    }
  }

  /** Timings are ranked against each other only where this is equal. */
  public String hardware() {
    return processor + ", " + Text.count(cores, "core") + ", " + os;
  }

  public String describe() {
    return hardware()
        + ", "
        + Math.round(memoryBytes / (double) (1 << 30))
        + " GB; "
        + jvm
        + "; Queens Lab "
        + queensLab
        + libraries.stream().map(library -> ", " + library).collect(joining());
  }
}
