package queenslab.compare.contender;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/**
 * Splits and joins command lines with a shell's quoting, but with no shell: nothing is expanded.
 */
public final class ShellWords {
  private ShellWords() {}

  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean started = false;
    char quote = 0;
    for (int i = 0; i < line.length(); i++) {
      char symbol = line.charAt(i);
      // A backslash escapes only quotes, spaces and itself, so that Windows paths survive.
      if (symbol == '\\'
          && quote != '\''
          && i + 1 < line.length()
          && (quote == 0 ? "\"' \\" : "\"\\").indexOf(line.charAt(i + 1)) >= 0) {
        word.append(line.charAt(++i));
      } else if (symbol == quote || (quote == 0 && (symbol == '"' || symbol == '\''))) {
        quote = symbol == quote ? 0 : symbol;
        started = true;
      } else if (quote != 0 || !Character.isWhitespace(symbol)) {
        word.append(symbol);
      } else if (started || !word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
        started = false;
      }
    }
    if (started || !word.isEmpty()) {
      words.add(word.toString());
    }
    if (quote != 0 || words.isEmpty()) {
      throw new BadInputException(
          "the command "
              + Text.quote(line)
              + (quote != 0 ? " has a quote that is never closed" : " is empty"));
    }
    return words;
  }

  /** A line that a POSIX shell reads back as these words. */
  public static String join(List<String> words) {
    return words.stream()
        .map(
            word -> word.matches("[\\w.,:=/@%+-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" "));
  }
}
