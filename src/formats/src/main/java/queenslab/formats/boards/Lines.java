package queenslab.formats.boards;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * A window on a text of any length. A list in brackets is a line of its own, whether it shares a
 * line with a million others or is spread over several.
 */
final class Lines {
  private static final int LONGEST = 1 << 24;
  private static final Pattern NUMPY = Pattern.compile("\\bnp\\.\\w++\\(([^()]*+)\\)");
  private static final Pattern TRUTH = Pattern.compile("(?i)\\b(?:(true)|false|none|null)\\b");
  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
  private static final Pattern QUOTED = Pattern.compile("[\"']([^\"']*+)[\"']");
  private static final Pattern BARE = Pattern.compile("([^,\\s]++)");
  private static final Pattern BARRED = Pattern.compile("(?<=\\|)([^|]*[^|:\\s])\\s*+\\|");

  private static final Pattern LEFT_OUT =
      Pattern.compile("[\\s,\\]]*+\\.{3}(?: \\d.*|[\\s,\\[\\]]*+)");

  /** Several items, where "(n = 8)", "(e.g., 8)" and "q[0]" are only part of their line. */
  private static final Pattern LIST =
      Pattern.compile(
          "\\s*+(?:['\"]|[^\\s,]{1,2},|[^\\d,]*+\\d[^,]*+,\\D*+\\d|[-._*#Qq]{2,}+[,\\s]++\\S"
              + "|(?:Q|[^\\s\\p{L}]++)\\s++[^\\sx×=])");

  final String file;

  /** How many characters have been looked at, which measures a layout's work. */
  long looked;

  private final Reader in;
  private final char[] buffer = new char[1 << 16];
  private final List<Line> window = new ArrayList<>();

  /** What has been read and is not yet a line, and where its last unclosed bracket is. */
  private final StringBuilder rest = new StringBuilder();

  private int open = -1;
  private int depth;
  private long lastList;
  private int first;
  private long number = 1;
  private boolean ended;

  /** The start of a line, which waits for its end unless it is very long. */
  private final StringBuilder started = new StringBuilder();

  private char previous;

  Lines(String file, Reader in) {
    this.file = file;
    this.in = in;
  }

  /** The line that is this far ahead, or null past the end. */
  @Nullable Line get(int ahead) {
    try {
      while (first + ahead >= window.size() && !ended) {
        read();
      }
    } catch (IOException e) {
      throw new BadInputException(file + ": " + TextFiles.cause(e));
    }
    Line line = first + ahead < window.size() ? window.get(first + ahead) : null;
    looked += line == null ? 0 : line.text().length();
    return line;
  }

  void skip(int count) {
    first += count;
    if (first > window.size() / 2) {
      window.subList(0, first).clear();
      first = 0;
    }
  }

  private void read() throws IOException {
    int count = in.read(buffer);
    for (int at = 0; at < count; previous = buffer[at++]) {
      char symbol = buffer[at];
      require(!TextFiles.isBinary(symbol), "this is not text");
      if (symbol == '\r' || (symbol == '\n' && previous != '\r')) {
        endLine();
        number++;
      } else if (symbol != '\n') {
        started.append(symbol == '\u00a0' ? ' ' : symbol);
        if (symbol == ']' && started.length() > buffer.length) {
          cut();
        }
      }
    }
    require(
        started.length() + rest.length() <= LONGEST,
        "one board is longer than the limit of " + Text.count(LONGEST, "character"));
    if (count < 0) {
      ended = true;
      endLine();
      require(
          open < 0 && (depth == 0 || lastList == 0),
          "a bracket is never closed, so the text seems to be cut short");
    }
  }

  private void require(boolean condition, String otherwise) {
    if (!condition) {
      throw TextFiles.error(file, number, otherwise);
    }
  }

  private void requireNothingLeftOut(CharSequence text) {
    boolean inList = lastList == number || (lastList > 0 && depth > 0);
    require(!inList || !LEFT_OUT.matcher(text).matches(), "'...' shows that boards were left out");
  }

  private void endLine() {
    int from = Math.max(0, rest.length() - 1);
    cut();
    if (open >= 0
        && rest.charAt(open) == '['
        && !WORD.matcher(rest).find(Math.min(rest.length(), Math.max(open, from)))) {
      rest.append('\n');
      return;
    }
    requireNothingLeftOut(rest);
    String[] parts = rest.toString().split("\n", -1);
    for (int at = 0; at < parts.length; at++) {
      // What closes a line of lists must not come between it and the next.
      if (lastList < number || parts[at].chars().anyMatch(Character::isDigit)) {
        window.add(Line.of(number - (parts.length - 1 - at), "", parts[at]));
      }
    }
    rest.setLength(0);
    open = -1;
  }

  private void cut() {
    String text = TextFiles.withoutColours(started.toString());
    text = text.contains("np.") ? NUMPY.matcher(text).replaceAll("$1") : text;
    started.setLength(0);
    if ((text.indexOf('e') >= 0 || text.contains("SE") || text.contains("null"))
        && TRUTH.matcher(text).results().skip(2).findAny().isPresent()) {
      text = TRUTH.matcher(text).replaceAll(truth -> truth.group(1) == null ? "0" : "1");
    }
    boolean comment = rest.isEmpty() && Line.isComment(text);
    for (int at = 0; at < text.length(); at++) {
      char symbol = comment ? ' ' : text.charAt(at);
      boolean closes = open >= 0 && (symbol == ']' || symbol == ')' || symbol == '}');
      depth = Math.max(0, depth + (symbol == '[' ? 1 : symbol == ']' ? -1 : 0));
      if (closes && LIST.matcher(rest).region(open + 1, rest.length()).lookingAt()) {
        addList(rest.substring(0, open + 1), rest.substring(open + 1));
        rest.setLength(0);
      } else {
        rest.append(text.charAt(at));
      }
      open =
          symbol == '[' || symbol == '(' || symbol == '{' ? rest.length() - 1 : closes ? -1 : open;
    }
  }

  /** Items as long as the list are a grid's rows, and so are those of MiniZinc's [| a | b |]. */
  private void addList(String label, String list) {
    requireNothingLeftOut(label);
    lastList = number;
    long line = number - lineEnds(list);
    Pattern item =
        list.strip().startsWith("|") ? BARRED : QUOTED.matcher(list).find() ? QUOTED : BARE;
    boolean values = item.equals(BARE) && list.chars().anyMatch(at -> at >= '2' && at <= '9');
    List<MatchResult> rows =
        item.matcher(values ? "" : list).results().limit(TextFiles.LARGEST_DRAWN + 1).toList();
    int widest = rows.stream().mapToInt(row -> row.group(1).length()).max().orElse(0);
    boolean drawn = item.equals(QUOTED) || widest > 3;
    boolean square = drawn && rows.size() > 1 && widest >= rows.size() && !list.contains(":");
    if (!square && !item.equals(BARRED)) {
      window.add(Line.of(line, label, list.replace('\n', ' ')));
      return;
    }
    int from = 0;
    for (MatchResult row : rows) {
      line += lineEnds(list.substring(from, row.start()));
      window.add(Line.of(line, from == 0 ? label : "[", row.group(1)));
      from = row.end(1);
    }
  }

  private static long lineEnds(String text) {
    return text.chars().filter(symbol -> symbol == '\n').count();
  }
}
