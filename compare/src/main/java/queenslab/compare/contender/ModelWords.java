package queenslab.compare.contender;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.BadInputException;

/**
 * The words after a model's file name.
 *
 * @param forSolver those that the solver reads, each with its colon
 * @param queens the name after {@code queens=}, which says which variables to read
 */
public record ModelWords(String forSolver, Optional<String> queens) {
  private static final String QUEENS = "queens=";

  public static ModelWords of(String text) {
    List<String> words = Stream.of(text.split(":", -1)).skip(1).toList();
    List<String> names = words.stream().filter(word -> word.startsWith(QUEENS)).toList();
    if (names.size() > 1 || names.contains(QUEENS)) {
      throw new BadInputException("queens= takes one name or one line number, once");
    }
    return new ModelWords(
        String.join(
            "",
            words.stream().filter(word -> !names.contains(word)).map(word -> ":" + word).toList()),
        names.stream().findFirst().map(word -> word.substring(QUEENS.length())));
  }

  /** The words that are not for the solver, as they are written in a contender's name. */
  public String ours() {
    return queens.map(name -> ":" + QUEENS + name).orElse("");
  }
}
