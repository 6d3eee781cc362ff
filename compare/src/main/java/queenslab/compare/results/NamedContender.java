package queenslab.compare.results;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contender as an experiment lists it.
 *
 * @param name the short name, unique within the experiment
 * @param expanded the name with every default written out
 * @param sources source text by file name: a user's work, or the listing of one of our engines
 * @param refusal why its words cannot be run, if so
 * @param procedure that of its own run, where several runs are set side by side
 * @param handIn its files, if it is one of a class's
 */
public record NamedContender(
    String name,
    String expanded,
    ContenderSpec spec,
    Map<String, String> sources,
    @Nullable String refusal,
    @Nullable RunOptions procedure,
    @Nullable HandIn handIn) {

  public static NamedContender of(String name, ContenderSpec spec, Map<String, String> sources) {
    return new NamedContender(name, name, spec, sources, null, null, null);
  }

  /** Whether it is someone's own work, as opposed to one of our engines. */
  public boolean isSubmission() {
    return !(spec instanceof ContenderSpec.BuiltIn);
  }

  /** Whether it is judged by what it prints, and timed as a whole process. */
  public boolean isProgram() {
    return spec instanceof ContenderSpec.Program;
  }

  /** Whether it runs as a process of its own, and not in the JVM that times it. */
  public boolean isExternal() {
    return isProgram() || spec instanceof ContenderSpec.MiniZinc;
  }

  /** Whether a worker that judges it runs nothing but our code and the programs that it starts. */
  public boolean staysOutOfWorker() {
    return isProgram() || spec instanceof ContenderSpec.Unusable;
  }

  public NamedContender named(String other) {
    return new NamedContender(other, expanded, spec, sources, refusal, procedure, handIn);
  }

  public NamedContender withSpec(ContenderSpec other) {
    return new NamedContender(name, expanded, other, sources, refusal, procedure, handIn);
  }

  public NamedContender handedIn(HandIn files) {
    return new NamedContender(name, expanded, spec, sources, refusal, procedure, files);
  }

  public NamedContender refused(String reason) {
    return new NamedContender(name, expanded, spec, sources, reason, procedure, handIn);
  }

  /** The pattern becomes part of a program's expanded name, because it decides the answers. */
  public NamedContender readBy(String pattern) {
    return spec instanceof ContenderSpec.Program program
        ? new NamedContender(
            name,
            expanded + " --answer '" + pattern + "'",
            program.readBy(pattern),
            sources,
            refusal,
            procedure,
            handIn)
        : this;
  }

  NamedContender runBy(RunOptions own) {
    return new NamedContender(name, expanded, spec, sources, refusal, own, handIn);
  }

  /** Whether two runs are of the same contender. Our own listings may change. */
  boolean isSameAs(NamedContender other) {
    return name.equals(other.name)
        && expanded.equals(other.expanded)
        && isSubmission() == other.isSubmission()
        && (!isSubmission() || sources.equals(other.sources));
  }
}
