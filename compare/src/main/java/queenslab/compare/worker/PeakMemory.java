package queenslab.compare.worker;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import queenslab.compare.results.Machine;

/**
 * The most memory that this process has used since the last reset. Garbage counts until collected.
 */
final class PeakMemory {
  private PeakMemory() {}

  static void reset() {
    heapPools().forEach(MemoryPoolMXBean::resetPeakUsage);
    try {
      Files.writeString(Path.of("/proc/self/clear_refs"), "5", StandardOpenOption.WRITE);
    } catch (IOException notLinux) {
      // Then there is no resident peak to read either.
    }
  }

  static long heap() {
    return heapPools().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
  }

  /** This includes native memory, which is where OR-Tools keeps everything. Linux only. */
  static @Nullable Long resident() {
    return Machine.procField("self/status", "VmHWM:")
        .map(kilobytes -> 1024 * Long.parseLong(kilobytes.replaceAll("\\D", "")))
        .orElse(null);
  }

  private static Stream<MemoryPoolMXBean> heapPools() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP);
  }
}
