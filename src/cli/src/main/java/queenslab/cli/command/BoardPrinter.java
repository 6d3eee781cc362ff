package queenslab.cli.command;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import queenslab.cli.terminal.Terminal;
import queenslab.core.Board;
import queenslab.core.Puzzle;
import queenslab.formats.export.BoardArt;

/** Prints boards as they come. Only a picture has to wait for them all. */
final class BoardPrinter implements Consumer<Board> {
  private static final int FLUSHED_ONE_BY_ONE = 1000;
  private static final long FLUSH_NANOS = 50_000_000;

  private final Terminal terminal;
  private final BoardFormat format;
  private final Puzzle puzzle;
  private final List<Board> pictured = new ArrayList<>();
  private final AtomicLong printed = new AtomicLong();
  private long lastFlush;

  BoardPrinter(Terminal terminal, BoardFormat format, Puzzle puzzle) {
    this.terminal = terminal;
    this.format = format;
    this.puzzle = puzzle;
  }

  @Override
  public void accept(Board board) {
    terminal.stopIfUnread();
    switch (format) {
      case GRID ->
          terminal.print(
              (printed() == 0 ? "" : "\n")
                  + BoardArt.rows(board).stream()
                      .map(row -> row.replace("", " ").strip() + "\n")
                      .collect(joining()));
      case COLUMNS -> terminal.print(board + "\n");
      case LEETCODE ->
          terminal.print(
              (printed() == 0 ? "[" : ",")
                  + BoardArt.rows(board).stream().collect(joining("\",\"", "[\"", "\"]")));
      case FEN -> terminal.print(BoardFormat.fen(board) + "\n");
      case SVG -> pictured.add(board);
    }
    if (printed.incrementAndGet() <= FLUSHED_ONE_BY_ONE
        || System.nanoTime() - lastFlush > FLUSH_NANOS) {
      terminal.flush();
      lastFlush = System.nanoTime();
    }
  }

  long printed() {
    return printed.get();
  }

  /**
   * An empty list would claim that there is no board, so a search that was cut short prints none.
   */
  void finish(boolean complete) {
    if (format == BoardFormat.LEETCODE && (complete || printed() > 0)) {
      terminal.print(printed() == 0 ? "[]\n" : "]\n");
    } else if (format == BoardFormat.SVG && printed() > 0) {
      terminal.print(BoardFormat.svg(pictured, puzzle));
    }
    terminal.flush();
  }
}
