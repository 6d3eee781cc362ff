package queenslab.handwritten.internal.bitboard;

import java.util.Arrays;
import queenslab.core.Square;
import queenslab.handwritten.internal.SearchTree;

/**
 * Depth-first search over a {@link PackedLayout}. Placing a queen is one AND for each word, and two
 * subtractions more find every line in the word that is left with no square or with just one.
 */
final class PackedSearch {
  private final PackedLayout layout;
  private final PackedBranching branching;
  private final int[] queen;
  private final SearchTree tree;
  private final long[][] states;
  private final int[][] choices;

  PackedSearch(PackedLayout layout, int[] queen, SearchTree tree) {
    this.layout = layout;
    this.branching = new PackedBranching(layout);
    this.queen = queen;
    this.tree = tree;
    int depths = (int) Arrays.stream(queen).filter(column -> column < 0).count() + 1;
    states = new long[depths][layout.words];
    choices = new int[depths][Long.SIZE];
  }

  void run() {
    if (propagate(layout.start, layout.start, states[0])) {
      branch(0);
    }
  }

  private void branch(int depth) {
    int[] squares = choices[depth];
    int count = branching.choose(states[depth], squares);
    if (count == 0) {
      tree.board(queen);
    }
    for (int i = 0; i < count && tree.goOn(); i++) {
      Square square = layout.squares[squares[i]];
      tree.place(square.row(), square.column());
      if (propagate(states[depth], place(squares[i]), states[depth + 1])) {
        branch(depth + 1);
      }
      tree.backtrack();
    }
  }

  private long[] place(int number) {
    Square square = layout.squares[number];
    queen[square.row()] = square.column();
    return layout.survivors[number];
  }

  /** Applies a placement and every one that it forces. Returns false if a line is left empty. */
  private boolean propagate(long[] parent, long[] firstSurvivors, long[] state) {
    long[] guards = layout.guards;
    long[] lows = layout.lows;
    long[] from = parent;
    long[] survivors = firstSurvivors;
    while (true) {
      long empty = 0;
      long forced = 0;
      int forcedWord = 0;
      for (int word = 0; word < state.length; word++) {
        long bits = from[word] & survivors[word];
        state[word] = bits;
        // Subtracting 1 from a field borrows from its guard just when the field is empty.
        long minusOne = (bits | guards[word]) - lows[word];
        long minusTwo = ((bits & minusOne) | guards[word]) - lows[word];
        long unfilled = bits & guards[word];
        long single = unfilled & ~minusTwo;
        empty |= unfilled & ~minusOne;
        forcedWord = single != 0 ? word : forcedWord;
        forced = single != 0 ? single : forced;
      }
      if (empty != 0 || forced == 0) {
        return empty == 0;
      }
      int base = forcedWord * Long.SIZE;
      long lastSquare =
          state[forcedWord] & layout.fieldAt[base + Long.numberOfTrailingZeros(forced)];
      survivors = place(layout.squareAt[base + Long.numberOfTrailingZeros(lastSquare)]);
      from = state;
    }
  }
}
