package queenslab.compare.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contender as an experiment lists it.
 *
 * @param name the short name, unique within the experiment
 * @param expanded the name with every default written out
 * @param sources source text by file name, as far as it is known
 * @param refusal why its words cannot be run, if so
 * @param procedure that of its own run, where several runs are set side by side
 */
public record NamedContender(
    String name,
    String expanded,
    ContenderSpec spec,
    Map<String, String> sources,
    @Nullable String refusal,
    @Nullable RunOptions procedure) {

  public static NamedContender of(String name, ContenderSpec spec, Map<String, String> sources) {
    return new NamedContender(name, name, spec, sources, null, null);
  }

  /** Whether it is anything but one of our engines. */
  public boolean isSupplied() {
    return spec instanceof ContenderSpec.Supplied;
  }

  public boolean isTimedWhole() {
    return clock() == ContenderSpec.Clock.PROCESS;
  }

  /** Whether it runs as a process of its own, and not in the JVM that times it. */
  public boolean isExternal() {
    return clock() != ContenderSpec.Clock.JVM;
  }

  private ContenderSpec.Clock clock() {
    return spec instanceof ContenderSpec.Supplied other ? other.clock() : ContenderSpec.Clock.JVM;
  }

  public NamedContender named(String other) {
    return new NamedContender(other, expanded, spec, sources, refusal, procedure);
  }

  public NamedContender refused(String reason) {
    return new NamedContender(name, expanded, spec, sources, reason, procedure);
  }

  public NamedContender runBy(RunOptions own) {
    return new NamedContender(name, expanded, spec, sources, refusal, own);
  }

  /** Whether two runs are of the same contender. Our own listings may change. */
  boolean isSameAs(NamedContender other) {
    return name.equals(other.name)
        && expanded.equals(other.expanded)
        && isSupplied() == other.isSupplied()
        && (!isSupplied() || sources.equals(other.sources));
  }
}
