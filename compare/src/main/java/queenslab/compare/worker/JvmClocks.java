package queenslab.compare.worker;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** A JVM's clocks at one moment, in seconds. Two readings show what it did between them. */
public record JvmClocks(double wallS, double processorS, double compilingS) {
  /** Processor time is counted in ticks of up to 16 ms, once for user and once for kernel time. */
  private static final double COUNTING_ERROR_S = 0.032;

  private static final double LEAST_SHARE_OF_A_CORE = 0.9;

  static JvmClocks now() {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    boolean counted = compiler != null && compiler.isCompilationTimeMonitoringSupported();
    Duration processor = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    return new JvmClocks(
        System.nanoTime() / 1e9,
        processor.toMillis() / 1e3,
        counted ? compiler.getTotalCompilationTime() / 1e3 : 0);
  }

  /**
   * The share of the time since then for which the compiler worked. It books a method only when it
   * is done, which can take seconds. Until then that shows as processor time beyond one core's.
   */
  public double compilerShareSince(JvmClocks then) {
    double passed = wallS - then.wallS;
    return Math.max(compilingS - then.compilingS, processorS - then.processorS - passed) / passed;
  }

  /** Whether it has been kept waiting since then. A system that counts no time cannot tell. */
  boolean heldUpSince(JvmClocks then) {
    double used = processorS - then.processorS + COUNTING_ERROR_S;
    return processorS > 0 && used < LEAST_SHARE_OF_A_CORE * (wallS - then.wallS);
  }
}
