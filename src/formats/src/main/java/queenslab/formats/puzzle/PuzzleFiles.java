package queenslab.formats.puzzle;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import queenslab.core.BadInputException;
import queenslab.core.Puzzle;
import queenslab.formats.TextFiles;

/**
 * Reads a puzzle from a file. The content decides the format, whatever the file is called. Every
 * line is used, is a comment in that format, is plainly a title, or is an error.
 */
public final class PuzzleFiles {
  public static final int MOST_MEGABYTES = 32;

  private static final Pattern STATEMENT =
      Pattern.compile(
          "(?m)^[ \\t]*+(?:letting\\s|language\\s|#const\\s|#include\\s"
              + "|int\\s*+:|\\w++\\s*+=|[a-z]\\w*+[ \\t]?\\()");
  private static final Pattern ASP = Pattern.compile("#const\\s|\\b(?:board|block)\\s*+\\(");

  private PuzzleFiles() {}

  /**
   * A file's puzzle.
   *
   * @param notes what a user should know about how the file was read
   */
  public record Reading(Puzzle puzzle, List<String> notes) {}

  /** {@code diagonals} says how many of an excluded-diagonals file's pairs to take. */
  public static Reading read(Path file, OptionalInt diagonals) {
    return parse(file.toString(), TextFiles.read(file, MOST_MEGABYTES), diagonals);
  }

  public static Reading parse(String name, String raw, OptionalInt diagonals) {
    DrawnPuzzle.requireSmall(name, raw);
    if (raw.chars().anyMatch(TextFiles::isBinary)) {
      throw new BadInputException(name + ": this is not a text file");
    }
    String text = TextFiles.withoutColours(raw).replace('\u00a0', ' ');
    String bare = Comments.removed(name, text, Comments.Syntax.UNKNOWN);
    if (STATEMENT.matcher(bare).find() && bare.lines().noneMatch(DrawnPuzzle::isPlainlyDrawn)) {
      Comments.Syntax syntax =
          ASP.matcher(bare).find() ? Comments.Syntax.ASP : Comments.Syntax.DATA;
      return new Statements(new Tokens(name, Comments.removed(name, text, syntax))).read(diagonals);
    }
    if (diagonals.isPresent()) {
      throw Statements.noDiagonals(name);
    }
    return new DrawnPuzzle(name).read(Comments.removed(name, text, Comments.Syntax.DRAWING));
  }
}
