package queenslab.compare.internal.results;

import org.jspecify.annotations.Nullable;
import queenslab.core.Puzzle;

/**
 * A puzzle of an experiment.
 *
 * @param file the file's name, or "" for a puzzle from the command line
 * @param fingerprint tells puzzles apart without storing their givens
 * @param problem why the file could not be read, if so
 */
public record Instance(
    String file, int n, int queens, int blocked, String fingerprint, @Nullable String problem) {
  public static Instance of(String file, Puzzle puzzle) {
    return new Instance(
        file,
        puzzle.size(),
        puzzle.queens().size(),
        puzzle.blocked().size(),
        fingerprint(puzzle),
        null);
  }

  public static Instance unreadable(String file, String problem) {
    return new Instance(file, 0, 0, 0, "", problem);
  }

  public static String fingerprint(Puzzle puzzle) {
    return Json.sha256(puzzle.size() + " " + puzzle.queens() + " " + puzzle.blocked())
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
