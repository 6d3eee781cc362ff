package queenslab.handwritten.internal.bitboard;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import queenslab.handwritten.internal.SearchTree;

/**
 * Most-constrained-line search for puzzles that are too open to pack. Each line keeps a bitset and
 * a count of its squares, and a trail of closed squares undoes a placement.
 */
final class WideSearch {
  private final FreeLines lines;
  private final int k;
  private final int[] queen;
  private final SearchTree tree;
  private final int[] sizes;
  private final boolean[] filled;

  /** For each column of the whole board, its line, or -1. */
  private final int[] lineOfColumn;

  private final int[] trail;
  private int trailSize;

  WideSearch(FreeLines lines, int[] queen, SearchTree tree) {
    this.lines = lines;
    this.queen = queen;
    this.tree = tree;
    k = lines.count();
    sizes = lines.sizes();
    filled = new boolean[2 * k];
    trail = new int[Arrays.stream(sizes, 0, k).sum()];
    lineOfColumn = new int[lines.boardSize()];
    Arrays.fill(lineOfColumn, -1);
    for (int line = k; line < 2 * k; line++) {
      lineOfColumn[lines.position(line)] = line;
    }
  }

  void fill(int queensLeft) {
    if (queensLeft == 0) {
      tree.board(queen);
      return;
    }
    int line = mostConstrained();
    for (int crossing : shortestFirst(lines.crossings(line))) {
      if (!tree.goOn()) {
        return;
      }
      int row = Math.min(line, crossing);
      int column = Math.max(line, crossing);
      int mark = trailSize;
      tree.place(lines.position(row), lines.position(column));
      place(row, column);
      fill(queensLeft - 1);
      undo(row, column, mark);
      tree.backtrack();
    }
  }

  /** The unfilled line with the fewest squares. Ties go to the one nearest the centre. */
  private int mostConstrained() {
    int best = -1;
    for (int line = 0; line < 2 * k; line++) {
      if (!filled[line]
          && (best < 0
              || sizes[line] < sizes[best]
              || (sizes[line] == sizes[best] && offCentre(line) < offCentre(best)))) {
        best = line;
      }
    }
    return best;
  }

  /** Filling the tightest crossing line first finds a board on open puzzles with few failures. */
  private List<Integer> shortestFirst(BitSet crossings) {
    return crossings.stream().boxed().sorted(Comparator.comparingInt(line -> sizes[line])).toList();
  }

  private int offCentre(int line) {
    return Math.abs(2 * lines.position(line) - lines.boardSize() + 1);
  }

  private void place(int row, int column) {
    queen[lines.position(row)] = lines.position(column);
    filled[row] = true;
    filled[column] = true;
    for (int other = 0; other < k; other++) {
      int distance = lines.position(other) - lines.position(row);
      close(row, k + other);
      close(other, column);
      close(other, columnAt(lines.position(column) + distance));
      close(other, columnAt(lines.position(column) - distance));
    }
  }

  private int columnAt(int position) {
    return position >= 0 && position < lineOfColumn.length ? lineOfColumn[position] : -1;
  }

  private void close(int row, int column) {
    if (column >= 0 && lines.crossings(row).get(column)) {
      setOpen(row, column, false);
      trail[trailSize++] = column * k + row;
    }
  }

  private void undo(int row, int column, int mark) {
    filled[row] = false;
    filled[column] = false;
    while (trailSize > mark) {
      int square = trail[--trailSize];
      setOpen(square % k, square / k, true);
    }
  }

  private void setOpen(int row, int column, boolean open) {
    lines.crossings(row).set(column, open);
    lines.crossings(column).set(row, open);
    sizes[row] += open ? 1 : -1;
    sizes[column] += open ? 1 : -1;
  }
}
