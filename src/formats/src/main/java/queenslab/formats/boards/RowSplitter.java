package queenslab.formats.boards;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A way to cut a drawn row into cells. One row can often be cut in several ways, and the right one
 * makes the whole grid square. Each cell becomes one character, and every kind of queen a Q.
 *
 * @param numbered whether the row's number stands beside it
 */
public record RowSplitter(Style style, boolean numbered) {
  /** What people draw on a square that is empty. A blank cell becomes a space. */
  public static final String EMPTY = " ._-·•∙⋅–—□■⬜⬛0";

  /** The more usual ones come first. */
  public static final List<RowSplitter> ALL =
      Stream.of(Style.values())
          .flatMap(style -> Stream.of(new RowSplitter(style, false), new RowSplitter(style, true)))
          .toList();

  private static final int MOST_SYMBOLS = 5;
  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
  private static final Pattern NUMERAL = Pattern.compile("\\d[./]\\d|#\\d");
  private static final String QUEENS = "Qq♛♕👑";
  private static final Pattern BAR = Pattern.compile("[|│┃║]");
  private static final Pattern BRACKETED = Pattern.compile("(?:\\s*+\\[ ?. ?\\])++\\s*+");
  private static final Pattern NUMBER =
      Pattern.compile("^\\s*+\\d++[:.)]?(?=[\\s|│,;])|(?<=[\\s|│])\\d++\\s*+$");
  private static final Pattern DELIMITER = Pattern.compile("[,;\\t]");
  private static final Pattern WIDE_CELL = Pattern.compile("(\\S)\\1*+|[Qq]\\d++|\\[\\]");
  private static final Pattern LINE = Pattern.compile("[-=+_*~#`:|\\s\\u2500-\\u257f]++");

  /** What divides the cells. */
  public enum Style {
    /** Nothing, or spaces and commas that mean nothing, or the bars of boxes. */
    SYMBOLS,
    /** Spaces, between cells such as {@code --} and {@code Q1}. */
    WORDS,
    /** A spreadsheet's delimiter, around cells that may be empty. */
    FIELDS,
    /** The same delimiter, after each cell. */
    ENDED_FIELDS,
    /** Nothing, and a space is an empty cell. */
    CHARACTERS
  }

  /** The cells, unless the line cannot be a row that is cut in this way. */
  public Optional<String> cells(String line) {
    String text = line.replace("\"", "").replace("\uFE0F", "");
    if (numbered) {
      String whole = text;
      text = NUMBER.matcher(whole).replaceAll("");
      if (text.length() == whole.length()) {
        return Optional.empty();
      }
    }
    String cells =
        switch (style) {
          case SYMBOLS -> symbols(text);
          case WORDS -> words(text.strip().split("\\s++"));
          case FIELDS -> fields(DELIMITER.split(text, -1), 0);
          case ENDED_FIELDS -> fields(DELIMITER.split(text, -1), 1);
          case CHARACTERS -> BAR.matcher(text).find() || DELIMITER.matcher(text).find() ? "" : text;
        };
    StringBuilder plain = new StringBuilder(cells.length());
    for (int at = 0; at < cells.length(); at = cells.offsetByCodePoints(at, 1)) {
      int symbol = cells.codePointAt(at);
      plain.append(QUEENS.indexOf(symbol) >= 0 ? 'Q' : narrow(symbol));
    }
    return Optional.of(plain.toString()).filter(row -> isRow(row, line));
  }

  /**
   * Whether this is a box's edge or a separator, in which no symbol stands out as a queen would.
   */
  static boolean isRule(String line) {
    return LINE.matcher(line).matches()
        && (line.strip().length() < 3
            || "-=+_*~#`"
                .chars()
                .noneMatch(
                    mark ->
                        line.indexOf(mark) >= 0 && line.indexOf(mark) == line.lastIndexOf(mark)));
  }

  /** The number that could be a row's own, or "". */
  static String number(String line) {
    return NUMBER
        .matcher(line)
        .results()
        .findFirst()
        .map(found -> found.group().strip())
        .orElse("");
  }

  static boolean isBracketed(String line) {
    return line.contains("[") && line.strip().length() > 5 && BRACKETED.matcher(line).matches();
  }

  private static String symbols(String text) {
    String boxed = isBracketed(text) ? text.replaceAll("\\]\\s*+\\[|[\\[\\]]", "|") : text;
    String[] boxes = BAR.split(boxed.strip(), -1);
    StringBuilder cells = new StringBuilder();
    for (int box = 0; box < boxes.length; box++) {
      if (box > 0 && !boxes[box].isEmpty() && boxes[box].isBlank()) {
        cells.append(' ');
      }
      for (int at = 0; at < boxes[box].length(); at++) {
        char symbol = boxes[box].charAt(at);
        if (!Character.isWhitespace(symbol) && symbol != ',' && symbol != ';') {
          cells.append(symbol);
        }
      }
    }
    // Where only pieces are drawn, the space between them is the empty cells.
    boolean piecesAlone =
        cells.length() < 3
            && cells.chars().allMatch(symbol -> (QUEENS + "xX").indexOf(symbol) >= 0);
    return piecesAlone && boxes.length == 1 && text.length() > cells.length() + 1
        ? ""
        : cells.toString();
  }

  private static String words(String[] words) {
    StringBuilder cells = new StringBuilder();
    for (String word : words) {
      if (words.length < 3 || !WIDE_CELL.matcher(word).matches()) {
        return "";
      }
      cells.appendCodePoint(word.equals("[]") ? '.' : word.codePointAt(0));
    }
    return cells.toString();
  }

  private static String fields(String[] fields, int spare) {
    StringBuilder cells = new StringBuilder();
    for (String field : Arrays.asList(fields).subList(0, fields.length - spare)) {
      String cell = field.isBlank() ? " " : field.strip();
      if (fields.length < 2 || cell.codePointCount(0, cell.length()) > 1) {
        return "";
      }
      cells.append(cell);
    }
    return spare == 0 || fields[fields.length - 1].isBlank() ? cells.toString() : "";
  }

  /** Pictures beyond 16 bits only need to stay apart from each other. */
  private static char narrow(int symbol) {
    return (char) (Character.isBmpCodePoint(symbol) ? symbol : 0xE000 + symbol % 0x1000);
  }

  /** A row has few different symbols, and is not a word, a number or an equation. */
  private static boolean isRow(String cells, String line) {
    StringBuilder symbols = new StringBuilder();
    int letters = 0;
    boolean spelt = false;
    for (int at = 0; at < cells.length(); at++) {
      char symbol = cells.charAt(at);
      if (symbols.indexOf(String.valueOf(symbol)) < 0) {
        if (symbols.append(symbol).length() > MOST_SYMBOLS
            || "23456789:=()[]{}".indexOf(symbol) >= 0) {
          return false;
        }
        letters += Character.isLetter(symbol) ? 1 : 0;
        spelt |= Character.isLetter(symbol) && "QxXoO".indexOf(symbol) < 0;
      }
    }
    boolean digits = cells.contains("0") || cells.contains("1");
    return !cells.isEmpty()
        && !(digits && NUMERAL.matcher(line).find())
        && (!spelt || (letters <= 2 && cells.length() >= 4 && !WORD.matcher(line).find()));
  }
}
