package queenslab.cli.command;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.formats.TextFiles;
import queenslab.formats.export.BoardArt;

/** The ways in which {@code solve} writes a board. */
enum BoardFormat {
  GRID(TextFiles.LARGEST_DRAWN),
  COLUMNS(Puzzle.LARGEST_SIZE),
  LEETCODE(4000),
  FEN(TextFiles.LARGEST_DRAWN),
  SVG(200);

  private static final String PICTURE =
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%s\" height=\"%s\" viewBox=\"0 0 %1$s"
          + " %2$s\">\n";
  private static final String BOARD = "<g transform=\"translate(%s %s)\"><title>%s</title>%s</g>\n";

  final int largestSize;

  BoardFormat(int largestSize) {
    this.largestSize = largestSize;
  }

  static String fen(Board board) {
    StringJoiner ranks = new StringJoiner("/", "", " w - - 0 1");
    for (int row = 0; row < board.size(); row++) {
      int before = board.column(row);
      int after = board.size() - 1 - before;
      ranks.add((before > 0 ? before : "") + "Q" + (after > 0 ? after : ""));
    }
    return ranks.toString();
  }

  /** One picture, with the boards in rows. */
  static String svg(List<Board> boards, Puzzle puzzle) {
    int across = Math.max(1, (int) Math.ceil(Math.sqrt(boards.size())));
    int pitch = (puzzle.size() + 1) * BoardArt.CELL;
    int width = across * pitch - BoardArt.CELL;
    int height = Math.max(1, (boards.size() + across - 1) / across) * pitch - BoardArt.CELL;
    StringBuilder svg = new StringBuilder(PICTURE.formatted(width, height));
    for (int i = 0; i < boards.size(); i++) {
      String shapes = BoardArt.svgShapes(BoardArt.rows(boards.get(i), puzzle, List.of()));
      svg.append(BOARD.formatted(i % across * pitch, i / across * pitch, boards.get(i), shapes));
    }
    return svg + "</svg>\n";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
