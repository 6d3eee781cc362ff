package queenslab.formats.puzzle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** The words, numbers and punctuation of a data file, each with its line. */
final class Tokens {
  private static final Pattern TOKEN = Pattern.compile("[0-9]++|#?[A-Za-z_][\\w']*+|\\.\\.|\\S");

  final String file;
  private final String text;
  private final Matcher matcher;
  private final Set<String> names = new HashSet<>();
  private String current = "";
  private int position;
  private int line = 1;

  /** A number, and the line on which it stands. */
  record Value(int value, int line) {}

  /** Two numbers, such as a row and a column. */
  record Pair(Value first, Value second) {}

  Tokens(String file, String text) {
    this(file, text, 0, 1);
  }

  private Tokens(String file, String text, int position, int line) {
    this.file = file;
    this.text = text;
    this.position = position;
    this.line = line;
    matcher = TOKEN.matcher(text).region(position, text.length());
    next();
  }

  /** Another reader, from the same place. */
  Tokens fork() {
    return new Tokens(file, text, position, line);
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

  void expect(String... wanted) {
    for (String token : wanted) {
      if (!skip(token)) {
        throw expected("'" + token + "'");
      }
    }
  }

  /** Takes the name that a statement defines. */
  String newName() {
    if (!names.add(current.toLowerCase(Locale.ROOT))) {
      throw error(line, "'%s' is given twice", current);
    }
    return next();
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
      throw error(at, "the number %s is out of range", Text.quote(current));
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

  /** The same, and the sign is taken too. */
  <T> List<T> itemsThrough(Supplier<T> item, String end) {
    List<T> items = items(item, end);
    next();
    return items;
  }

  BadInputException expected(String wanted) {
    String found = current.isEmpty() ? "the file ends" : "found " + Text.quote(current);
    return error(line, "expected %s, but %s", wanted, found);
  }

  BadInputException error(int at, String cause, Object... facts) {
    return TextFiles.error(file, at, cause, facts);
  }
}
