package queenslab.formats.boards;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.formats.TextFiles;

/**
 * A way to cut a drawn row into cells. Each cell becomes one character, and every queen a Q.
 *
 * @param numbered whether the row's number or letter stands beside it
 */
public record RowSplitter(Style style, boolean numbered) {
  /** What people draw on a square that is empty. A blank cell becomes a space. */
  public static final String EMPTY = " ._-·•∙⋅–—□■⬜⬛0";

  /** The more usual ones come first. */
  public static final List<RowSplitter> ALL =
      Stream.of(Style.values())
          .flatMap(style -> Stream.of(new RowSplitter(style, false), new RowSplitter(style, true)))
          .toList();

  private static final int LONGEST = 16 * TextFiles.LARGEST_DRAWN;
  private static final String QUEENS = "Qq♛♕👑";
  private static final Pattern NO_ROW =
      Pattern.compile("[:?]|(?i)([\\p{L}&&[^qxo]])(?!\\1|q)\\p{L}|[xo][\\p{L}&&[^qxo]]");
  private static final Pattern NUMBER =
      Pattern.compile("^\\s*+(?:\\d++|[a-pA-P])[.)]?(?=[\\s|│,;])|(?<=\\D[\\s|│])\\d++\\s*+$");
  private static final Pattern SPACE = Pattern.compile("[\\s,;|│┃║\\[\\]()]++");
  private static final Pattern DIVIDER = Pattern.compile("\\]\\s*+\\[|[,;\\t|│┃║\\[\\]]");

  /** What divides the cells. */
  public enum Style {
    /** Nothing, or spaces, commas and bars that mean nothing. */
    SYMBOLS,
    /** Spaces, between cells such as {@code --} and {@code Q1}. */
    WORDS,
    /** Commas or bars, between cells that may be blank. */
    FIELDS,
    /** The same, after each cell. */
    ENDED_FIELDS,
    /** The same, on both sides of each cell. */
    BOXES,
    /** Nothing, and a space is an empty cell. */
    CHARACTERS
  }

  /** The cells, or "" if the line cannot be a row that is cut in this way. */
  public String cells(String line) {
    if (line.length() > LONGEST || NO_ROW.matcher(line).find()) {
      return "";
    }
    String whole = line.replace("\"", "").replace("'", "").replace("\uFE0F", "");
    String text = numbered ? NUMBER.matcher(whole).replaceAll("") : whole;
    if (numbered && text.length() == whole.length()) {
      return "";
    }
    StringBuilder cells = new StringBuilder();
    switch (style) {
      case SYMBOLS -> SPACE.matcher(text).replaceAll("").codePoints().forEach(at -> add(cells, at));
      case CHARACTERS -> text.codePoints().forEach(symbol -> add(cells, symbol));
      case WORDS ->
          SPACE.splitAsStream(text).filter(not(String::isEmpty)).forEach(word -> add(cells, word));
      default -> addFields(cells, DIVIDER.split(text, -1));
    }
    // A list of values has many different ones, and a row has two.
    long values = cells.chars().distinct().filter(RowSplitter::isValue).count();
    return values <= 2 ? cells.toString() : "";
  }

  static String number(String line) {
    Matcher number = NUMBER.matcher(line);
    return number.find() ? number.group().strip() : "";
  }

  private void addFields(StringBuilder cells, String[] fields) {
    int from = style == Style.BOXES ? 1 : 0;
    int to = fields.length - (style == Style.FIELDS ? 0 : 1);
    if (fields.length > 1
        && (from == 0 || fields[0].isBlank())
        && (style == Style.FIELDS || fields[to].isBlank())) {
      List.of(fields).subList(from, to).forEach(field -> add(cells, field.strip()));
    }
  }

  private static void add(StringBuilder cells, String cell) {
    if (cell.codePoints().filter(symbol -> QUEENS.indexOf(symbol) >= 0).count() == 1
        && cell.chars().filter(Character::isLetter).count() < 2) {
      cells.append('Q');
    } else if (cell.codePoints().distinct().count() <= 1) {
      add(cells, cell.isEmpty() ? ' ' : cell.codePointAt(0));
    } else {
      add(cells, Character.MIN_SUPPLEMENTARY_CODE_POINT + (cell.hashCode() & 0xFFF));
    }
  }

  /** Longer cells and pictures beyond 16 bits only need to stay apart from each other. */
  private static void add(StringBuilder cells, int symbol) {
    int narrow = Character.isBmpCodePoint(symbol) ? symbol : 0xE000 + symbol % 0x1000;
    cells.append(QUEENS.indexOf(symbol) >= 0 ? 'Q' : (char) narrow);
  }

  private static boolean isValue(int cell) {
    return "QxXoO".indexOf(cell) < 0 && Character.isLetterOrDigit(cell);
  }
}
