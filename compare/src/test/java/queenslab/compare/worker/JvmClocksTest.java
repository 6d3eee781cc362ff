package queenslab.compare.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** What two readings of a JVM's clocks are taken to show. */
class JvmClocksTest {
  private static final JvmClocks START = new JvmClocks(100, 10, 5);

  private static JvmClocks after(double wall, double processor, double compiling) {
    return new JvmClocks(100 + wall, 10 + processor, 5 + compiling);
  }

  @Test
  void aCompilationThatIsNotYetBookedIsNoLull() {
    assertThat(after(1, 1.75, 0).compilerShareSince(START)).isEqualTo(0.75);
  }

  @Test
  void aCompilerThatSharesTheOnlyCoreIsStillSeen() {
    assertThat(after(1, 1, 0.75).compilerShareSince(START)).isEqualTo(0.75);
  }

  @Test
  void aSearchOnOneCoreIsNeitherCompilingNorHeldUp() {
    assertThat(after(1, 1, 0).compilerShareSince(START)).isZero();
    assertThat(after(1, 1, 0).heldUpSince(START)).isFalse();
  }

  @Test
  void aWorkerThatLosesAThirdOfItsCoreIsHeldUp() {
    assertThat(after(0.3, 0.2, 0).heldUpSince(START)).isTrue();
  }

  @Test
  void aClockThatIsTooCoarseOrAbsentAccusesNobody() {
    assertThat(after(0.02, 0, 0).heldUpSince(START)).isFalse();
    assertThat(new JvmClocks(2, 0, 0).heldUpSince(new JvmClocks(1, 0, 0))).isFalse();
  }
}
