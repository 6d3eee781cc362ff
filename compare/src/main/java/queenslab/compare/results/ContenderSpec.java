package queenslab.compare.results;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a contender is, with all that a worker needs to start it. The names are saved in files. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "engine", value = ContenderSpec.BuiltIn.class),
  @JsonSubTypes.Type(name = "solver-model", value = ContenderSpec.SolverModel.class),
  @JsonSubTypes.Type(name = "java-method", value = ContenderSpec.JavaMethod.class),
  @JsonSubTypes.Type(name = "minizinc", value = ContenderSpec.MiniZinc.class),
  @JsonSubTypes.Type(name = "java-program", value = ContenderSpec.JavaProgram.class),
  @JsonSubTypes.Type(name = "script", value = ContenderSpec.Script.class),
  @JsonSubTypes.Type(name = "command", value = ContenderSpec.Command.class),
  @JsonSubTypes.Type(name = "unusable", value = ContenderSpec.Unusable.class)
})
public sealed interface ContenderSpec {
  /**
   * One of our engines, as in {@code choco:ac}.
   *
   * @param tree names the search tree. Contenders with the same name should walk the same one.
   */
  record BuiltIn(String words, @Nullable String tree) implements ContenderSpec {}

  /**
   * Java for a solver library. The words are those of the library's engine, with its name first.
   */
  record SolverModel(String words) implements ContenderSpec {}

  /** Java with one of LeetCode's methods. */
  record JavaMethod() implements ContenderSpec {}

  /** A MiniZinc model, and the words that followed its name. */
  record MiniZinc(String file, String words) implements ContenderSpec {}

  /** A file that cannot be read or compiled. It still gets its row. */
  record Unusable(String problem) implements ContenderSpec {}

  /** A process that is judged by what it prints. */
  sealed interface Program extends ContenderSpec {
    /** A pattern for the part of the output that is read, if that is not all of it. */
    @Nullable String answer();

    Program readBy(String pattern);
  }

  /** A Java {@code main} that uses no solver. */
  record JavaProgram(@Nullable String answer) implements Program {
    @Override
    public Program readBy(String pattern) {
      return new JavaProgram(pattern);
    }
  }

  /**
   * A hand-in in another language. Both lines are run in its copy.
   *
   * @param build compiles it, or is empty
   */
  record Script(List<String> build, List<String> run, @Nullable String answer) implements Program {
    @Override
    public Program readBy(String pattern) {
      return new Script(build, run, pattern);
    }
  }

  /** A program and its arguments. Older files have a fingerprint of its scripts too. */
  @JsonIgnoreProperties("scripts")
  record Command(List<String> arguments, @Nullable String answer) implements Program {
    @Override
    public Program readBy(String pattern) {
      return new Command(arguments, pattern);
    }
  }
}
