package queenslab.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import queenslab.core.BadInputException;
import queenslab.core.internal.text.Text;

/** One row of a drawn board, as a string of {@code Q}, {@code x} (blocked) and {@code .}. */
record GridRow(String cells) {
  private static final String QUEENS = "Qq♛♕👑";
  private static final String EMPTY = "._-·•∙⋅–—□■⬜⬛";
  private static final Pattern BAR = Pattern.compile("[|│┃║]");
  private static final Pattern BRACKETED = Pattern.compile("(?:\\s*+\\[.\\])++\\s*+");
  private static final Pattern LABELS =
      Pattern.compile("^\\s*+\\d++[:.)]?(?=[\\s|│])|(?<=[\\s|│])\\d++\\s*+$");
  private static final Pattern RULE = Pattern.compile("[-=+_*~#`:|\\s\\u2500-\\u257f]++");
  private static final Pattern FEN =
      Pattern.compile("([0-9A-Za-z]++(?:/[0-9A-Za-z]++)++|[Qq](?= [wb] ))(?: ++[wb](?: .*+)?)?");

  /** Reads a row that is plain, spaced or boxed, with or without its number beside it. */
  static Optional<GridRow> parse(String line) {
    String text =
        BRACKETED.matcher(line).matches()
            ? line.replace("] [", "|").replace("][", "|").replaceAll("[\\[\\]]", "|")
            : line;
    text = LABELS.matcher(text).replaceAll("").strip();
    StringBuilder cells = new StringBuilder();
    String[] boxes = BAR.split(text, -1);
    for (int box = 0; box < boxes.length; box++) {
      if (box > 0 && !boxes[box].isEmpty() && boxes[box].isBlank()) {
        cells.append('.');
      }
      for (int symbol : boxes[box].codePoints().toArray()) {
        if (QUEENS.indexOf(symbol) >= 0) {
          cells.append('Q');
        } else if (symbol == 'x' || symbol == 'X') {
          cells.append('x');
        } else if (EMPTY.indexOf(symbol) >= 0) {
          cells.append('.');
        } else if (!Character.isWhitespace(symbol) && ",;\uFE0F".indexOf(symbol) < 0) {
          return Optional.empty();
        }
      }
    }
    return cells.isEmpty() ? Optional.empty() : Optional.of(new GridRow(cells.toString()));
  }

  static boolean isBracketed(String line) {
    return line.length() > 3 && BRACKETED.matcher(line).matches() && parse(line).isPresent();
  }

  /** Whether the line could be a box's edge or a separator. Some of those could be rows too. */
  static boolean isRule(String line) {
    return RULE.matcher(line).matches();
  }

  static boolean isFen(String line) {
    // A date has slashes too, but only a board has the side to move, a queen or equal ranks.
    Matcher fen = FEN.matcher(line);
    return fen.matches()
        && (fen.end(1) < line.length()
            || (line.matches("[0-9Qqx/]++")
                && (line.matches(".*[Qqx].*")
                    || Stream.of(line.split("/")).distinct().count() == 1)));
  }

  /** The ranks of a FEN position, from the top. */
  static List<GridRow> parseFen(String line) {
    String[] ranks = line.split(" ", 2)[0].split("/", -1);
    if (ranks.length > PuzzleFiles.LARGEST_DRAWN) {
      throw new BadInputException(
          "a FEN position may have at most " + Text.count(PuzzleFiles.LARGEST_DRAWN, "rank"));
    }
    List<GridRow> rows = new ArrayList<>();
    for (String rank : ranks) {
      StringBuilder cells = new StringBuilder();
      Matcher part = Pattern.compile("[0-9]{1,5}|.").matcher(rank);
      while (part.find() && cells.length() <= ranks.length) {
        String symbol = part.group();
        if (!symbol.matches("[0-9]+|[Qqx]")) {
          throw new BadInputException(
              "the FEN position has the piece "
                  + Text.quote(symbol)
                  + ", and only queens belong here");
        }
        cells.append(
            symbol.matches("[0-9]+")
                ? ".".repeat(Integer.parseInt(symbol))
                : symbol.replace('q', 'Q'));
      }
      if (cells.length() != ranks.length) {
        throw new BadInputException(
            "the FEN rank "
                + Text.quote(rank)
                + " is not "
                + ranks.length
                + " squares wide, so the board is not square");
      }
      rows.add(new GridRow(cells.toString()));
    }
    return rows;
  }

  int width() {
    return cells.length();
  }

  int[] columnsOf(char symbol) {
    return IntStream.range(0, cells.length())
        .filter(column -> cells.charAt(column) == symbol)
        .toArray();
  }
}
