package queenslab.formats.boards;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/**
 * The words before each board, whatever they say. An invalid board is surely meant as a solution if
 * it is introduced as a valid one is. The first board may have a greeting or a prompt before that.
 */
final class Captions {
  private static final int MOST_KEPT = 100;

  private record Caption(String words, boolean first) {
    boolean isLike(Caption other) {
      return first ? words.endsWith(other.words) : other.first ? other.isLike(this) : equals(other);
    }
  }

  private final Map<Caption, Long> valid = new LinkedHashMap<>();
  private final Map<Caption, Long> invalid = new LinkedHashMap<>();

  void add(WrittenBoard board, boolean first, String before) {
    Map<Caption, Long> kind = board.valid() ? valid : invalid;
    if (board.queens() > 0 && kind.size() < MOST_KEPT) {
      String words =
          BoardReader.WORD
              .matcher(before)
              .results()
              .map(MatchResult::group)
              .collect(Collectors.joining());
      kind.putIfAbsent(new Caption(words + board.form(), first), board.line());
    }
  }

  /** The line of the first invalid board, if there is a pattern and no invalid board follows it. */
  Optional<Long> firstDoubtful() {
    boolean sure =
        valid.keySet().stream().allMatch(Caption::first)
            || invalid.keySet().stream()
                .anyMatch(bad -> valid.keySet().stream().anyMatch(bad::isLike));
    return sure ? Optional.empty() : invalid.values().stream().findFirst();
  }
}
