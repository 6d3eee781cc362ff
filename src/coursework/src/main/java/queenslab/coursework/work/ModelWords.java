package queenslab.coursework.work;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import queenslab.core.BadInputException;

/**
 * The words after a model's file name.
 *
 * @param forSolver those that the solver reads, each with its colon
 * @param queens the name after {@code queens=}, which says which variables to read
 * @param upToSymmetry whether each board stands for all of its rotations and reflections
 */
public record ModelWords(String forSolver, Optional<String> queens, boolean upToSymmetry) {
  public static final String UP_TO_SYMMETRY = "up-to-symmetry";

  private static final String QUEENS = "queens=";

  public static ModelWords of(String text) {
    List<String> words = Stream.of(text.split(":", -1)).skip(1).toList();
    List<String> names = words.stream().filter(word -> word.startsWith(QUEENS)).toList();
    if (names.size() > 1 || names.contains(QUEENS)) {
      throw new BadInputException("queens= takes one name or one line number, once");
    }
    Stream<String> others =
        words.stream().filter(word -> !names.contains(word) && !word.equals(UP_TO_SYMMETRY));
    return new ModelWords(
        others.map(word -> ":" + word).collect(joining()),
        names.stream().findFirst().map(word -> word.substring(QUEENS.length())),
        words.contains(UP_TO_SYMMETRY));
  }

  public Submission.Reading reading(Submission.Reading usual) {
    return upToSymmetry ? Submission.Reading.UP_TO_SYMMETRY : usual;
  }

  /** The words that are not for the solver, as they are written in a contender's name. */
  public String ours() {
    return queens.map(name -> ":" + QUEENS + name).orElse("")
        + (upToSymmetry ? ":" + UP_TO_SYMMETRY : "");
  }
}
