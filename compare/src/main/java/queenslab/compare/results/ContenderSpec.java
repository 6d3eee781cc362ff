package queenslab.compare.results;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** What a contender is, with all that a worker needs to start it. The names are saved in files. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(name = "engine", value = ContenderSpec.BuiltIn.class),
  @JsonSubTypes.Type(name = "supplied", value = ContenderSpec.Supplied.class)
})
public sealed interface ContenderSpec {
  /**
   * One of our engines, as in {@code choco:ac}.
   *
   * @param tree names the search tree. Contenders with the same name should walk the same one.
   */
  record BuiltIn(String words, @Nullable String tree) implements ContenderSpec {}

  /**
   * Any other contender.
   *
   * @param details what starts it, which only whoever supplied it can read
   */
  record Supplied(Clock clock, JsonNode details) implements ContenderSpec {}

  /** How a contender is timed. */
  enum Clock {
    /** Inside the JVM that runs it, as an engine is. */
    JVM,
    /** By the account of the other process that it runs in. */
    ITS_OWN,
    /** As a whole process, with its start. */
    PROCESS
  }
}
