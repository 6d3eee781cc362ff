package queenslab.formats.boards;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import queenslab.formats.TextFiles;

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
      Stream<String> words = BoardReader.WORD.matcher(before).results().map(MatchResult::group);
      kind.putIfAbsent(new Caption(words.collect(joining()) + board.form(), first), board.line());
    }
  }

  /** Refuses a text that has a pattern, if none of its invalid boards follows it. */
  void requireSure(String file) {
    boolean sure =
        valid.keySet().stream().allMatch(Caption::first)
            || invalid.keySet().stream()
                .anyMatch(bad -> valid.keySet().stream().anyMatch(bad::isLike));
    if (!sure && !invalid.isEmpty()) {
      String cause =
          "this is invalid, but it is not introduced as the valid boards are, so it may be a step"
              + " of the search or other data";
      throw TextFiles.error(file, Collections.min(invalid.values()), cause);
    }
  }
}
