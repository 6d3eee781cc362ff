package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** The words, numbers and punctuation of a data file, each with its line. */
final class Tokens {
  private static final Pattern TOKEN = Pattern.compile("[0-9]++|#?[A-Za-z_][\\w']*+|\\.\\.|\\S");

  private final String file;
  private final String text;
  private final Matcher matcher;
  private String current = "";
  private int position;
  private int line = 1;

  /** A number, and the line on which it stands. */
  record Value(int value, int line) {}

  /** Two numbers, such as a row and a column. */
  record Pair(Value first, Value second) {}

  Tokens(String file, String text) {
    this.file = file;
    this.text = text;
    matcher = TOKEN.matcher(text);
    next();
  }

  String file() {
    return file;
  }

  int line() {
    return line;
  }

  /** The next token, or "" at the end. */
  String peek() {
    return current;
  }

  String next() {
    String taken = current;
    current = "";
    if (matcher.find()) {
      current = matcher.group();
      for (; position < matcher.start(); position++) {
        line += text.charAt(position) == '\n' ? 1 : 0;
      }
    }
    return taken;
  }

  boolean skip(String token) {
    boolean found = current.equals(token);
    if (found) {
      next();
    }
    return found;
  }

  void skipLine() {
    for (int start = line; line == start && !current.isEmpty(); ) {
      next();
    }
  }

  void expect(String token) {
    if (!skip(token)) {
      throw expected("'" + token + "'");
    }
  }

  Value number() {
    int at = line;
    String sign = skip("-") ? "-" : "";
    if (!atNumber()) {
      throw expected("a whole number");
    }
    try {
      int value = Integer.parseInt(sign + current);
      next();
      return new Value(value, at);
    } catch (NumberFormatException e) {
      throw error(at, "the number " + Text.quote(current) + " is out of range");
    }
  }

  boolean atNumber() {
    return !current.isEmpty() && current.charAt(0) >= '0' && current.charAt(0) <= '9';
  }

  /** Items with commas between them, up to one of these signs. The last may have a comma too. */
  <T> List<T> items(Supplier<T> item, String... ends) {
    List<T> items = new ArrayList<>();
    List<String> endings = List.of(ends);
    while (!endings.contains(current)) {
      items.add(item.get());
      if (!skip(",") && !endings.contains(current)) {
        throw expected("',' or '" + ends[0] + "'");
      }
    }
    return items;
  }

  BadInputException expected(String wanted) {
    return error(
        line,
        "expected "
            + wanted
            + ", but "
            + (current.isEmpty() ? "the file ends" : "found " + Text.quote(current)));
  }

  BadInputException error(int at, String cause) {
    return TextFiles.error(file, at, cause);
  }
}
