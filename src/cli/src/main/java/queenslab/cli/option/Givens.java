package queenslab.cli.option;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import queenslab.core.Puzzle;
import queenslab.core.Square;

/** The options that place queens and block squares. */
public final class Givens {
  @Option(
      names = "--queen",
      paramLabel = "SQUARE",
      description =
          "Place a queen: ROW,COL from 1 with row 1 on top, or a chess square such as b4.")
  private List<TypedSquare> queens = new ArrayList<>();

  @Option(names = "--block", paramLabel = "SQUARE", description = "Keep a square empty.")
  private List<TypedSquare> blocks = new ArrayList<>();

  public Puzzle addTo(Puzzle puzzle) {
    return isEmpty()
        ? puzzle
        : puzzle.withQueens(squares(queens, puzzle)).withBlocked(squares(blocks, puzzle));
  }

  boolean isEmpty() {
    return queens.isEmpty() && blocks.isEmpty();
  }

  private static Square[] squares(List<TypedSquare> typed, Puzzle puzzle) {
    return typed.stream().map(square -> square.on(puzzle.size())).toArray(Square[]::new);
  }
}
