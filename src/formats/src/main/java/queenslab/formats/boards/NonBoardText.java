package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What a text says between its boards, in bounded memory. */
public final class NonBoardText {
  private static final int MOST_KEPT = 50;
  private static final Pattern MEASURE =
      Pattern.compile(
          "(?i)\\d++[.:][\\d.:]++|\\d++"
              + " ?(?:[mµun]?s|(?:milli|micro|nano)?sec\\w*+|min\\w*+|[km]b)\\b");

  private final List<Count> counts = new ArrayList<>();
  private final Map<Integer, Count> otherNumbers = new LinkedHashMap<>();

  /** The last count in a line of each shape. */
  private final Map<String, Count> latest = new HashMap<>();

  private boolean boardSinceCount;
  private long lines;
  private String first = "";

  void add(Line line) {
    if (lines++ == 0) {
      first = "line " + line.number() + ": " + line.quoted();
    }
    note(line);
  }

  /** Takes the numbers of a text. One that goes up by one from board to board only numbers them. */
  void note(Line line) {
    List<Count> found = Line.isComment(line.text()) ? List.of() : CountParser.counts(line);
    for (Count count : found) {
      Count before = latest.size() < MOST_KEPT ? latest.put(line.shape(), count) : null;
      if (before != null && before.value() + 1 == count.value() && boardSinceCount) {
        counts.remove(before);
      } else if (counts.size() < MOST_KEPT) {
        counts.add(count);
      }
      boardSinceCount = false;
    }
    if (found.isEmpty() && otherNumbers.size() < MOST_KEPT) {
      for (int value : Line.of(0, "", MEASURE.matcher(line.text()).replaceAll(" ")).values()) {
        otherNumbers.putIfAbsent(
            value, new Count(value, Count.Kind.ALONE, line.number(), line.text().strip()));
      }
    }
  }

  void boardFollows() {
    boardSinceCount = true;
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
    return counts.stream()
        .filter(count -> n == 1 || count.value() != n || count.kind() != Count.Kind.ALONE)
        .toList();
  }

  /** The numbers that are not n, a time or a count. */
  public List<Count> unexplained(int n) {
    return otherNumbers.values().stream().filter(number -> number.value() != n).toList();
  }
}
