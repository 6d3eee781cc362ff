package queenslab.compare.results;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import queenslab.core.Puzzle;

/**
 * A puzzle of an experiment.
 *
 * @param file the file's name, or "" for a puzzle from the command line
 * @param fingerprint tells puzzles apart
 * @param drawing a string for each row: Q a placed queen, x blocked. Empty if there are no givens,
 *     or the board is too large to draw.
 * @param problem why the file could not be read, if so
 */
public record Instance(
    String file,
    int n,
    int queens,
    int blocked,
    String fingerprint,
    List<String> drawing,
    @Nullable String problem) {
  public static final int LARGEST_DRAWN = 100;

  public static Instance of(String file, Puzzle puzzle) {
    return new Instance(
        file,
        puzzle.size(),
        puzzle.queens().size(),
        puzzle.blocked().size(),
        fingerprint(puzzle),
        puzzle.hasGivens() && puzzle.size() <= LARGEST_DRAWN ? draw(puzzle) : List.of(),
        null);
  }

  public static Instance unreadable(String file, String problem) {
    return new Instance(file, 0, 0, 0, "", List.of(), problem);
  }

  private static List<String> draw(Puzzle puzzle) {
    List<StringBuilder> rows =
        Stream.generate(() -> new StringBuilder(".".repeat(puzzle.size())))
            .limit(puzzle.size())
            .toList();
    puzzle.blocked().forEach(square -> rows.get(square.row()).setCharAt(square.column(), 'x'));
    puzzle.queens().forEach(square -> rows.get(square.row()).setCharAt(square.column(), 'Q'));
    return rows.stream().map(StringBuilder::toString).toList();
  }

  public static String fingerprint(Puzzle puzzle) {
    return DigestUtils.sha256Hex(puzzle.size() + " " + puzzle.queens() + " " + puzzle.blocked())
        .substring(0, 32);
  }

  public boolean emptyBoard() {
    return problem == null && queens == 0 && blocked == 0;
  }

  /** For a table's first column. */
  public String label() {
    return file.isEmpty() ? String.valueOf(n) : file;
  }

  /** For a sentence. */
  public String phrase() {
    return file.isEmpty() ? "n = " + n : file;
  }
}
