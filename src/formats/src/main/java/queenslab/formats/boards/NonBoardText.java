package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import queenslab.core.internal.text.Text;

/** What a text says between its boards, in bounded memory. */
public final class NonBoardText {
  private static final int MOST_KEPT = 50;

  private final List<Count> counts = new ArrayList<>();
  private final List<Count> sinceBoard = new ArrayList<>();
  private final Map<Integer, Count> otherNumbers = new HashMap<>();
  private long serial;
  private long lines;
  private String first = "";

  NonBoardText() {}

  void add(String text, long line) {
    if (lines++ == 0) {
      first = "line " + line + ": " + Text.quote(text);
    }
    if (!CountParser.isComment(text)) {
      note(text, line);
    }
  }

  /** Takes the numbers of a text that is not a line of its own. */
  void note(String text, long line) {
    List<Count> found = CountParser.counts(text, line);
    if (counts.size() + sinceBoard.size() < MOST_KEPT) {
      sinceBoard.addAll(found);
    }
    if (found.isEmpty() && otherNumbers.size() < MOST_KEPT) {
      CountParser.plainNumbers(text)
          .forEach(
              value ->
                  otherNumbers.putIfAbsent(value, new Count(value, Count.Kind.ALONE, line, text)));
    }
  }

  /** Numbers that go up by one from board to board only number the boards. */
  void boardFollows() {
    for (Count count : sinceBoard) {
      if (count.value() == serial + 1 || count.value() == serial) {
        serial = count.value();
      } else {
        counts.add(count);
      }
    }
    sinceBoard.clear();
  }

  public long lines() {
    return lines;
  }

  /** The first heading, quoted with its line. */
  public String first() {
    return first;
  }

  /** The counts that the text gives. For n above 1, an n that stands alone is only an echo. */
  public List<Count> counts(int n) {
    List<Count> all = new ArrayList<>(counts);
    all.addAll(sinceBoard);
    all.removeIf(count -> n > 1 && count.value() == n && count.kind() == Count.Kind.ALONE);
    return all;
  }

  /** The first line with a number that is not n, a time or a count. */
  public Optional<Count> unexplained(int n) {
    return otherNumbers.values().stream()
        .filter(number -> number.value() != n)
        .min(Comparator.comparingLong(Count::line));
  }
}
