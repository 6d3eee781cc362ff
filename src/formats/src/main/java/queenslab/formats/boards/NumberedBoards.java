package queenslab.formats.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import queenslab.core.Board;
import queenslab.core.Square;
import queenslab.formats.TextFiles;

/**
 * Turns lists of numbers into boards, working out whether they count from 0 or from 1. A 0 shows
 * the one and an n the other, and every valid board has one of them.
 */
final class NumberedBoards {
  private static final int MOST_UNDECIDED = 1000;

  /** {@code rows} is empty for a plain list, and otherwise holds the row of each column given. */
  private record Listed(long line, List<Integer> rows, List<Integer> columns) {}

  private final String file;
  private final String form;
  private final BoardReader.Options options;
  private final Consumer<WrittenBoard> consumer;
  private final List<Listed> undecided = new ArrayList<>();
  private int base;
  private long baseLine;

  NumberedBoards(
      String file, String form, BoardReader.Options options, Consumer<WrittenBoard> consumer) {
    this.file = file;
    this.form = form;
    this.options = options;
    this.consumer = consumer;
    base = options.base().orElse(-1);
  }

  /** Takes a board's squares. Rows that count up only give an order, whatever they count from. */
  void addSquares(long line, List<Integer> rows, List<Integer> columns) {
    if (!Numbers.countUp(rows.stream().sorted().toList())) {
      add(line, rows, columns);
      return;
    }
    List<Integer> ordered = new ArrayList<>(columns);
    int first = Collections.min(rows);
    for (int i = 0; i < rows.size(); i++) {
      ordered.set(rows.get(i) - first, columns.get(i));
    }
    add(line, List.of(), ordered);
  }

  /** Takes a board. With no rows given, the columns are in the order of the rows. */
  void add(long line, List<Integer> rows, List<Integer> columns) {
    int n = columns.size();
    boolean hasZero = columns.contains(0) || rows.contains(0);
    int evidence = hasZero == (columns.contains(n) || rows.contains(n)) ? -1 : hasZero ? 0 : 1;
    if (base < 0) {
      base = evidence;
      baseLine = line;
    } else if (evidence == 1 - base
        && options.base().isEmpty()
        && Set.copyOf(columns).size() == n) {
      throw TextFiles.error(
          file,
          line,
          "this board counts from "
              + evidence
              + ", but line "
              + baseLine
              + " counts from "
              + base
              + ". Say which is meant with --base.");
    }
    undecided.add(new Listed(line, rows, columns));
    if (base >= 0 || undecided.size() > MOST_UNDECIDED) {
      finish();
    }
  }

  void finish() {
    if (base < 0 && !undecided.isEmpty()) {
      Listed first = undecided.get(0);
      // A board that uses both 0 and n, or neither, is wrong on either reading.
      base = first.columns.contains(0) ? 0 : 1;
      baseLine = first.line;
    }
    undecided.forEach(numbers -> consumer.accept(board(numbers)));
    undecided.clear();
  }

  private WrittenBoard board(Listed numbers) {
    int n = numbers.columns.size();
    int[] columns = numbers.columns.stream().mapToInt(column -> column - base).toArray();
    if (numbers.rows.isEmpty() && !options.byColumn()) {
      return new WrittenBoard(
          describe(), n, Board.of(columns), Optional.empty(), List.of(numbers.line));
    }
    List<Square> queens = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      int row = numbers.rows.isEmpty() ? i : numbers.rows.get(i) - base;
      Square queen = options.byColumn() ? new Square(columns[i], row) : new Square(row, columns[i]);
      if (queen.row() < 0 || queen.row() >= n) {
        return new WrittenBoard(
            describe(),
            n,
            Board.of(columns),
            Optional.of("the queen on " + queen + " is off the board"),
            List.of(numbers.line));
      }
      queens.add(queen);
    }
    return WrittenBoard.ofSquares(describe(), n, queens, numbers.line);
  }

  private String describe() {
    return form + ", counted from " + base;
  }
}
