package queenslab.compare.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contender of an experiment, with all that a worker needs to run it.
 *
 * @param name the short name, unique within the experiment
 * @param expanded the name with every default written out
 * @param arguments for a command, the program and its arguments; otherwise the contender's name
 * @param tree names the search tree, where contenders with the same name should walk the same one
 * @param sources source text by file name: a user's model, or the listing of one of ours
 * @param refusal why its words cannot be run, if so
 * @param scripts a fingerprint of the files that a command names, where one was taken
 * @param procedure that of its own run, where several runs are set side by side
 * @param answer a pattern for the part of a program's output that is read, if that is not all of it
 */
public record NamedContender(
    String name,
    Kind kind,
    String expanded,
    List<String> arguments,
    @Nullable String tree,
    Map<String, String> sources,
    @Nullable String refusal,
    @Nullable String scripts,
    @Nullable RunOptions procedure,
    @Nullable String answer) {
  /** The first argument of a model that MiniZinc runs. */
  public static final String MINIZINC = "minizinc";

  public NamedContender(
      String name,
      Kind kind,
      String expanded,
      List<String> arguments,
      @Nullable String tree,
      Map<String, String> sources,
      @Nullable String refusal) {
    this(name, kind, expanded, arguments, tree, sources, refusal, null, null, null);
  }

  /** Where a contender comes from. */
  public enum Kind {
    ENGINE,
    MODEL,
    COMMAND;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether it runs as a process of its own, and not in the JVM that times it. */
  public boolean isExternal() {
    return kind == Kind.COMMAND || arguments.indexOf(MINIZINC) == 0;
  }

  public NamedContender named(String other) {
    return new NamedContender(
        other, kind, expanded, arguments, tree, sources, refusal, scripts, procedure, answer);
  }

  public NamedContender withScripts(String fingerprint) {
    return new NamedContender(
        name, kind, expanded, arguments, tree, sources, refusal, fingerprint, procedure, answer);
  }

  /** The pattern becomes part of the expanded name, because it decides what the answers are. */
  public NamedContender readBy(String pattern) {
    String full = expanded + " --answer '" + pattern + "'";
    return new NamedContender(
        name, kind, full, arguments, tree, sources, refusal, scripts, procedure, pattern);
  }

  NamedContender runBy(RunOptions own) {
    return new NamedContender(
        name, kind, expanded, arguments, tree, sources, refusal, scripts, own, answer);
  }

  /** Whether two runs are of the same contender. Our own listings may change. */
  boolean isSameAs(NamedContender other) {
    return name.equals(other.name)
        && kind == other.kind
        && expanded.equals(other.expanded)
        && (kind == Kind.ENGINE || sources.equals(other.sources))
        && (scripts == null || other.scripts == null || scripts.equals(other.scripts));
  }
}
