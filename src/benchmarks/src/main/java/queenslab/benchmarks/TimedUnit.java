package queenslab.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import queenslab.core.internal.engine.Division;

/** One unit of a count. Its time is the thread's own, which leaves out the collector's pauses. */
record TimedUnit(double seconds, long boards) {
  static TimedUnit count(Division.UnitCounter counter, int unit) {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    long boards = counter.count(unit).orElseThrow();
    return new TimedUnit((clock.getCurrentThreadCpuTime() - start) / 1e9, boards);
  }
}
