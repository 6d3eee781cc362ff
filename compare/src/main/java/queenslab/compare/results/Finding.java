package queenslab.compare.results;

import java.util.List;

/**
 * What is wrong with an answer. Only the package {@code check} makes one.
 *
 * @param facts the numbers, names and squares that its kind speaks of, in order
 */
public record Finding(Kind kind, List<String> facts) {
  /** The ways to be wrong, each with its sentence. The names are saved in files. */
  public enum Kind {
    INVALID_BOARD("it gives an invalid board: %s"),
    REPEATED_BOARD("it gives the same board more than once"),
    WRONG_COUNT("it finds %s, but %s says %s"),
    WRONG_COVER("it keeps %s, and they stand for %s, but %s says %s"),
    TOO_FEW("it finds %s, but there are more"),
    WRONG_TOTAL("its total contradicts its boards: it gives %s, but says that there are %s"),
    WRONG_SET("it finds the right number of boards, but not the same boards as %s"),
    DENIES_A_BOARD("it says that there is no board, but %s shows that there is"),
    CLAIMS_A_BOARD("it claims a board, but by %s there is none"),
    WRONG_VALUE("it gives the value %s to a board whose value is %s"),
    FALSE_BOUND("it says that no board can beat %s, but %s found one of value %s: %s"),
    BEATEN_OPTIMUM("another run found a better board than its optimum"),
    COUNT_CHANGES("its count changes between runs: %s, and then %s"),
    OPTIMUM_CHANGES("its optimum changes between runs"),
    SET_CHANGES("its set of boards changes between runs"),
    SECOND_RUN("its model is right, but what it prints is not: %s"),
    /** From a file of version 3 or earlier, which holds only the sentence. */
    AS_SAVED("%s");

    private final String sentence;

    Kind(String sentence) {
      this.sentence = sentence;
    }
  }

  public Finding {
    if (facts.size() != kind.sentence.split("%s", -1).length - 1) {
      throw new IllegalArgumentException("its facts do not fit its kind");
    }
  }

  public String words() {
    return kind.sentence.formatted(facts.toArray());
  }
}
