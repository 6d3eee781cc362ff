package queenslab.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** The options that place queens and block squares. */
final class Givens {
  @Option(
      names = "--queen",
      paramLabel = "SQUARE",
      description =
          "Place a queen: ROW,COL from 1 with row 1 on top, or a chess square such as b4.")
  private List<String> queens = new ArrayList<>();

  @Option(names = "--block", paramLabel = "SQUARE", description = "Keep a square empty.")
  private List<String> blocks = new ArrayList<>();

  Puzzle addTo(Puzzle puzzle) {
    return isEmpty()
        ? puzzle
        : puzzle.withQueens(squares(queens, puzzle)).withBlocked(squares(blocks, puzzle));
  }

  boolean isEmpty() {
    return queens.isEmpty() && blocks.isEmpty();
  }

  private static Square[] squares(List<String> texts, Puzzle puzzle) {
    return texts.stream().map(text -> Values.square(text, puzzle.size())).toArray(Square[]::new);
  }
}
