package queenslab.formats;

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
record Cut(Style style, boolean numbered) {
  /** What people draw on a square that is empty. A blank cell becomes a space. */
  static final String EMPTY = " ._-·•∙⋅–—□■⬜⬛0";

  /** The more usual ones come first. */
  static final List<Cut> ALL =
      Stream.of(Style.values())
          .flatMap(style -> Stream.of(new Cut(style, false), new Cut(style, true)))
          .toList();

  private static final String QUEENS = "Qq♛♕👑";
  private static final Pattern BAR = Pattern.compile("[|│┃║]");
  private static final Pattern BRACKETED = Pattern.compile("(?:\\s*+\\[ ?. ?\\])++\\s*+");
  private static final Pattern NUMBER =
      Pattern.compile("^\\s*+\\d++[:.)]?(?=[\\s|│,;])|(?<=[\\s|│])\\d++\\s*+$");
  private static final Pattern DELIMITER = Pattern.compile("[,;\\t]");
  private static final Pattern WIDE_CELL = Pattern.compile("(\\S)\\1*+|[Qq]\\d++|\\[\\]");
  private static final Pattern LINE = Pattern.compile("[-=+_*~#`:|\\s\\u2500-\\u257f]++");

  /** What divides the cells. */
  enum Style {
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
  Optional<String> cells(String line) {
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
    StringBuilder plain = new StringBuilder();
    cells
        .codePoints()
        .forEach(symbol -> plain.append(QUEENS.indexOf(symbol) >= 0 ? 'Q' : narrow(symbol)));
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

  static boolean isBracketed(String line) {
    return line.strip().length() > 5 && BRACKETED.matcher(line).matches();
  }

  private static String symbols(String text) {
    String boxed = isBracketed(text) ? text.replaceAll("\\]\\s*+\\[|[\\[\\]]", "|") : text;
    String[] boxes = BAR.split(boxed.strip(), -1);
    StringBuilder cells = new StringBuilder();
    for (int box = 0; box < boxes.length; box++) {
      if (box > 0 && !boxes[box].isEmpty() && boxes[box].isBlank()) {
        cells.append(' ');
      }
      boxes[box]
          .chars()
          .filter(symbol -> !Character.isWhitespace(symbol) && symbol != ',' && symbol != ';')
          .forEach(symbol -> cells.append((char) symbol));
    }
    // Where only pieces are drawn, the space between them is the empty cells.
    boolean piecesAlone = cells.chars().allMatch(symbol -> (QUEENS + "xX").indexOf(symbol) >= 0);
    return piecesAlone
            && cells.length() < 3
            && boxes.length == 1
            && !text.contentEquals(cells)
            && !text.equals(" " + cells)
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
    int[] symbols = cells.chars().distinct().limit(6).toArray();
    long letters = Arrays.stream(symbols).filter(Character::isLetter).count();
    boolean spelt =
        Arrays.stream(symbols)
            .anyMatch(symbol -> Character.isLetter(symbol) && "QxXoO".indexOf(symbol) < 0);
    return symbols.length > 0
        && symbols.length <= 5
        && Arrays.stream(symbols).noneMatch(symbol -> "23456789:=()[]{}".indexOf(symbol) >= 0)
        && (!spelt || (letters <= 2 && cells.length() >= 4 && !line.matches("(?s).*\\p{L}{2}.*")));
  }
}
