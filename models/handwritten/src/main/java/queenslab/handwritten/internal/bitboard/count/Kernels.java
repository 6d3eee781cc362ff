package queenslab.handwritten.internal.bitboard.count;

/** Finds out whether this JVM can run the SIMD kernel. */
public final class Kernels {
  private static final String MODULE = "jdk.incubator.vector";

  private Kernels() {}

  public static boolean hasSimd() {
    return Probe.HAS_SIMD;
  }

  public static Kernel of(boolean simd) {
    return simd ? new SimdKernel() : new ScalarKernel();
  }

  private static final class Probe {
    static final boolean HAS_SIMD = probe();

    private static boolean probe() {
      try {
        if (ModuleLayer.boot().findModule(MODULE).isEmpty()) {
          // --add-modules prints a warning that cannot be turned off. Loading the module the way
          // the JDK loads its agents' does not, and needs only the export that the launcher passes.
          Class.forName("jdk.internal.module.Modules")
              .getMethod("loadModule", String.class)
              .invoke(null, MODULE);
        }
        return SimdKernel.suitsProcessor();
      } catch (ReflectiveOperationException | LinkageError e) {
        return false;
      }
    }
  }
}
