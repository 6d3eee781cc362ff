package queenslab.tools.checkfile;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import queenslab.compare.check.AnswerChecker;
import queenslab.compare.check.BoardHash;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.core.Square;
import queenslab.core.Violation;
import queenslab.core.internal.text.Text;
import queenslab.formats.boards.WrittenBoard;
import queenslab.formats.export.BoardArt;

/** Checks the boards of a file one by one. It remembers 24 bytes for each, to spot repeats. */
public final class BoardChecker {
  private final IntFunction<Puzzle> puzzleOfSize;
  private final boolean unique;
  private final Consumer<Problem> problems;
  private @Nullable Puzzle puzzle;

  /** An open-addressed table of hash, hash, line. Line 0 marks an empty slot. */
  private long[] seen = new long[3 * 1024];

  private long distinct;
  private long invalid;
  private long repeats;

  /** A bad board, in words and, if it is small, drawn. */
  public record Problem(long line, String message, List<String> drawing) {}

  /** The first board's size picks the puzzle. With {@code unique}, a board's images repeat it. */
  public BoardChecker(
      IntFunction<Puzzle> puzzleOfSize, boolean unique, Consumer<Problem> problems) {
    this.puzzleOfSize = puzzleOfSize;
    this.unique = unique;
    this.problems = problems;
  }

  public void check(WrittenBoard written) {
    Board board = written.board();
    if (puzzle == null) {
      puzzle = puzzleOfSize.apply(board.size());
    }
    if (written.defect().isPresent()) {
      invalid++;
      problems.accept(new Problem(written.line(), written.defect().get(), List.of()));
      return;
    }
    Optional<Violation> violation = AnswerChecker.violation(puzzle, board);
    if (violation.isPresent()) {
      invalid++;
      List<Square> squares = violation.get().squares();
      List<String> lines =
          squares.stream().map(square -> "" + written.lineOfRow(square.row())).distinct().toList();
      String where =
          written.rowLines().size() > 1
                  && !lines.isEmpty()
                  && written.lineOfRow(1) != written.line()
              ? " (on line" + (lines.size() > 1 ? "s " : " ") + Text.list(lines, "and") + ")"
              : "";
      problems.accept(
          new Problem(
              written.line(),
              violation.get().message() + where,
              board.size() <= 20 ? BoardArt.rows(board, puzzle, squares) : List.of()));
      return;
    }
    BoardHash hash = BoardHash.of(unique ? AnswerChecker.leastImage(puzzle, board) : board);
    long earlier = seen[slot(seen, hash.high(), hash.low()) + 2];
    if (earlier != 0) {
      repeats++;
      problems.accept(
          new Problem(
              written.line(),
              "this board repeats the one on line "
                  + earlier
                  + (unique ? ", up to rotation and reflection" : ""),
              List.of()));
    } else {
      remember(hash, written.line());
    }
  }

  /** Whether the file had this board, or with {@code unique} the board that this one stands for. */
  public boolean contains(Board board) {
    BoardHash hash = BoardHash.of(board);
    return seen[slot(seen, hash.high(), hash.low()) + 2] != 0;
  }

  private void remember(BoardHash hash, long line) {
    put(seen, hash.high(), hash.low(), line);
    if (++distinct > seen.length / 4) {
      long[] larger = new long[2 * seen.length];
      for (int slot = 0; slot < seen.length; slot += 3) {
        if (seen[slot + 2] != 0) {
          put(larger, seen[slot], seen[slot + 1], seen[slot + 2]);
        }
      }
      seen = larger;
    }
  }

  private static void put(long[] table, long high, long low, long line) {
    int slot = slot(table, high, low);
    table[slot] = high;
    table[slot + 1] = low;
    table[slot + 2] = line;
  }

  private static int slot(long[] table, long high, long low) {
    int slot = 3 * Math.floorMod(high, table.length / 3);
    while (table[slot + 2] != 0 && (table[slot] != high || table[slot + 1] != low)) {
      slot = (slot + 3) % table.length;
    }
    return slot;
  }

  public Optional<Puzzle> puzzle() {
    return Optional.ofNullable(puzzle);
  }

  public long distinct() {
    return distinct;
  }

  public long invalid() {
    return invalid;
  }

  public long repeats() {
    return repeats;
  }
}
