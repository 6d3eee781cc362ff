package queenslab.core;

import java.util.ServiceLoader;
import java.util.function.Consumer;
import queenslab.core.internal.Parser;

/** An engine with its settings. Every contender gives the same answer to the same task. */
public interface Contender {
  /**
   * Reads {@code engine[:word]...}, such as {@code choco:bc:input-order}. The engine's module must
   * be on the class path.
   *
   * @throws BadInputException if the engine is unknown or a word does not apply
   */
  static Contender parse(String text) {
    return ServiceLoader.load(Parser.class, Parser.class.getClassLoader())
        .findFirst()
        .orElseThrow()
        .parse(text, Contender.class);
  }

  /** The name as it was written. */
  String name();

  /** The name with every default written out. */
  String expandedName();

  /**
   * Searches, and hands each board to the consumer as it is found, one call at a time. The goal
   * {@link Goal#COUNT} hands over none.
   *
   * @throws BadInputException if this contender cannot do the task correctly, or it is too large
   */
  Outcome run(Task task, Limits limits, Consumer<Board> consumer);

  /** Searches with no limits, and discards the boards. */
  default Outcome run(Task task) {
    return run(task, Limits.NONE, board -> {});
  }
}
