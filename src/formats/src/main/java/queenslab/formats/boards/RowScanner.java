package queenslab.formats.boards;

import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/**
 * Cuts a stream of text into the pieces that boards are made of: plain lines, the contents of
 * innermost brackets, and quoted strings. It streams, even where a whole JSON array is one line.
 */
final class RowScanner {
  static final int LONGEST_ROW = 1 << 24;
  static final int DEEPEST_NESTING = 16;
  private static final int CHUNK = 1 << 16;

  /** A bracket that starts data, as opposed to one in a heading such as "Solutions (n = 8)". */
  private static final Pattern DATA =
      Pattern.compile(
          "[\\[({]\\s*+(?:$|[\\[({\"'|])|^[\\[({][\\])]|\\[\\s*+\\]|(?:^|[:=]\\s*+)\\[\\s*+\\d++\\s*+\\];?$"
              + "|[\\[{]\\s*+-?\\d++\\.?\\d*+(?:\\s*+[,;:]\\s*+|\\s++)-?\\d++\\.?\\d*+\\s*+[-,;\\d]"
              + "|\\(\\s*+-?\\d++[,\\s]++-?\\d++[,\\s]++-?\\d|\\[\\s*+\\S[,\\s]++\\S[,\\s]++\\S"
              + "|\\[(?:[.Q]{4}|\\d,\\s*+['\"])");

  /** Java prints a list of strings without quotes. */
  private static final Pattern BARE_ROWS =
      Pattern.compile("[-._*Qq]{2,}+(?:,\\s*+[-._*Qq]{2,}+)++");

  /** What NumPy puts around numbers. */
  private static final Pattern WRAPPED =
      Pattern.compile("\\bnp\\.(?:u?int|float)\\d*+\\(([^()]*+)\\)|,\\s*+dtype=\\w++");

  private static final Pattern TRUTH = Pattern.compile("(?i)\\b(?:(true)|false)\\b");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");

  /** Receives the pieces. */
  interface Sink {
    /** A piece that was a whole line, or that stood in this many brackets. */
    void piece(String text, long line, int depth);

    /** Text beside brackets, such as a label, a JSON key or MiniZinc's index set. */
    void aside(String text, long line);

    /** A bracket that held other brackets has closed. */
    void endOfList();
  }

  private final String file;
  private final Reader in;
  private final Sink sink;
  private final StringBuilder group = new StringBuilder();
  private long line = 1;
  private long groupLine;
  private int depth;
  private boolean innermost;

  RowScanner(String file, Reader in, Sink sink) {
    this.file = file;
    this.in = in;
    this.sink = sink;
  }

  void scan() throws IOException {
    StringBuilder chunk = new StringBuilder();
    char[] buffer = new char[CHUNK];
    char previous = 0;
    for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
      for (int i = 0; i < read; previous = buffer[i++]) {
        char symbol = buffer[i];
        if (symbol == '\r' || (symbol == '\n' && previous != '\r')) {
          take(chunk);
          line++;
        } else if (TextFiles.isBinary(symbol)) {
          throw TextFiles.error(file, line, "this is not text");
        } else if (symbol != '\n') {
          chunk.append(symbol == '\u00a0' ? ' ' : symbol);
          if (chunk.length() > CHUNK && symbol == ']') {
            take(chunk);
          }
          requireShort(chunk);
        }
      }
    }
    take(chunk);
    if (depth > 0) {
      throw TextFiles.error(
          file, groupLine, "a bracket is never closed, so the file seems to be cut short");
    }
  }

  private void requireShort(CharSequence text) {
    if (text.length() > LONGEST_ROW) {
      throw TextFiles.error(
          file,
          line,
          "one board is longer than the limit of " + Text.count(LONGEST_ROW, "character"));
    }
  }

  private void take(StringBuilder chunk) {
    String whole = plain(chunk.toString());
    String text = whole.strip();
    chunk.setLength(0);
    boolean hasBrackets =
        text.indexOf('[') >= 0 || text.indexOf('(') >= 0 || text.indexOf('{') >= 0;
    if (depth == 0
        && (!hasBrackets
            || CountParser.isComment(text)
            || RowSplitter.isBracketed(text)
            || !DATA.matcher(text).find())) {
      sink.piece(whole, line, 0);
      return;
    }
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (symbol == '[' || symbol == '(' || symbol == '{') {
        open();
      } else if (depth > 0 && (symbol == ']' || symbol == ')' || symbol == '}')) {
        close();
      } else {
        group.append(symbol);
      }
    }
    if (depth == 0) {
      passOnLabel();
    }
    requireShort(group.append(group.isEmpty() ? "" : "\n"));
  }

  /** The text without colours and wrappers, and with a row of truth values as ones and zeros. */
  private static String plain(String raw) {
    String text = TextFiles.withoutColours(raw);
    if (text.contains("np.") || text.contains("dtype")) {
      text = WRAPPED.matcher(text).replaceAll("$1");
    }
    boolean truths = text.contains("alse") || text.contains("ALSE");
    return truths && TRUTH.matcher(text).results().skip(2).findAny().isPresent()
        ? TRUTH.matcher(text).replaceAll(truth -> truth.group(1) == null ? "0" : "1")
        : text;
  }

  private void open() {
    if (++depth > DEEPEST_NESTING) {
      throw TextFiles.error(
          file, line, "brackets are nested deeper than the limit of " + DEEPEST_NESTING);
    }
    passOnLabel();
    innermost = true;
    groupLine = line;
  }

  private void close() {
    if (innermost) {
      emit(group.toString());
      group.setLength(0);
    } else {
      passOnLabel();
      sink.endOfList();
    }
    innermost = false;
    depth--;
  }

  private void passOnLabel() {
    if (group.chars().anyMatch(symbol -> symbol == '.' || Character.isLetterOrDigit(symbol))) {
      sink.aside(group.toString().strip(), line);
    }
    group.setLength(0);
  }

  private void emit(String text) {
    List<MatchResult> strings = QUOTED.matcher(text).results().toList();
    if (strings.isEmpty() && text.strip().startsWith("|")) {
      // MiniZinc writes a matrix as [| row | row |].
      Stream.of(text.split("\\|"))
          .filter(row -> !row.strip().endsWith(":"))
          .forEach(row -> sink.piece(row.strip(), groupLine, depth));
    } else if (BARE_ROWS.matcher(text).matches()) {
      Stream.of(text.split(",")).forEach(row -> sink.piece(row.strip(), groupLine, depth));
    } else if (text.indexOf(':') > 0) {
      // A dictionary, or MiniZinc's array that does not start at 1.
      sink.piece(text.replaceAll("['\"]", "").strip(), groupLine, depth);
    } else if (strings.stream().allMatch(string -> string.group().length() <= 3)) {
      sink.piece(
          (strings.isEmpty() ? text : text.replaceAll("(['\"]) ?\\1", ".").replaceAll("['\"]", ""))
              .strip(),
          groupLine,
          depth);
    } else {
      long at = groupLine;
      int position = 0;
      for (MatchResult string : strings) {
        for (; position < string.start(); position++) {
          at += text.charAt(position) == '\n' ? 1 : 0;
        }
        sink.piece(text.substring(string.start() + 1, string.end() - 1), at, depth);
      }
    }
  }
}
