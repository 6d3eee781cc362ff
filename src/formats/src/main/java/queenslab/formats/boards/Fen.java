package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import queenslab.core.internal.text.Text;
import queenslab.formats.TextFiles;

/** Reads a chess position in Forsyth-Edwards notation, with {@code x} for a blocked square. */
public final class Fen {
  private static final Pattern FEN =
      Pattern.compile("([0-9A-Za-z]++(?:/[0-9A-Za-z]++)++|[Qq](?= [wb] ))(?: ++[wb](?: .*+)?)?");
  private static final Pattern OTHER_PIECE = Pattern.compile("[^0-9Qqx]");
  private static final Pattern GAP = Pattern.compile("[0-9]{1,4}");

  private Fen() {}

  public static boolean matches(String line) {
    // A date has slashes too, but only a board has the side to move, a queen or equal ranks.
    Matcher fen = FEN.matcher(line);
    return fen.matches()
        && (fen.end(1) < line.length()
            || (line.matches("[0-9Qqx/]++")
                && (line.matches(".*[Qqx].*")
                    || Stream.of(line.split("/")).distinct().count() == 1)));
  }

  /** The ranks from the top, as strings of {@code Q}, {@code x} and dots. */
  public static List<String> rows(String file, long line, String text) {
    String[] ranks = text.split(" ", 2)[0].split("/", -1);
    TextFiles.requireDrawable(file, line, ranks.length);
    List<String> rows = new ArrayList<>();
    for (String rank : ranks) {
      Matcher piece = OTHER_PIECE.matcher(rank);
      if (piece.find()) {
        String cause = "the FEN position has the piece '%s', which is no queen";
        throw TextFiles.error(file, line, cause, piece.group());
      }
      String cells =
          rank.length() > 2 * ranks.length
              ? ""
              : GAP.matcher(rank).replaceAll(gap -> ".".repeat(Integer.parseInt(gap.group())));
      if (cells.length() != ranks.length) {
        String cause = "the FEN rank %s is not %d squares wide, so the board is not square";
        throw TextFiles.error(file, line, cause, Text.quote(rank), ranks.length);
      }
      rows.add(cells.replace('q', 'Q'));
    }
    return rows;
  }
}
