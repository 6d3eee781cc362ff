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

  /** By depth: the guards of the lines that {@link #sparedByPairs} has dealt with. */
  private final long[][] pairsSeen;

  private final long[] spared;

  PackedSearch(PackedLayout layout, int[] queen, SearchTree tree) {
    this.layout = layout;
    this.branching = new PackedBranching(layout);
    this.queen = queen;
    this.tree = tree;
    int depths = (int) Arrays.stream(queen).filter(column -> column < 0).count() + 1;
    states = new long[depths][layout.words];
    pairsSeen = new long[depths][layout.words];
    spared = new long[layout.words];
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
      long[] child = states[depth + 1];
      if (propagate(states[depth], place(squares[i]), child)
          && propagate(child, sparedByPairs(depth + 1), child)) {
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
  private boolean propagate(long[] parent, long[] survivors, long[] state) {
    intersect(parent, survivors, state);
    int word = 0;
    for (int quiet = 0; quiet < state.length; ) {
      long bits = state[word];
      long forced = bits & layout.guards[word] & ~decrement(withoutLowest(bits, word), word);
      if (forced == 0) {
        quiet++;
        word = word + 1 == state.length ? 0 : word + 1;
      } else if ((forced & ~decrement(bits, word)) != 0) {
        return false;
      } else {
        intersect(state, place(lowestSquare(bits & lowestField(forced, word), word)), state);
        quiet = 0;
      }
    }
    return true;
  }

  /**
   * All but the squares that attack both of a line's last two squares, and so can have no queen.
   */
  private long[] sparedByPairs(int depth) {
    Arrays.fill(spared, -1L);
    for (int word = 0; word < spared.length; word++) {
      long bits = states[depth][word];
      long beyondTwo = withoutLowest(withoutLowest(bits, word), word);
      long pairs = bits & layout.guards[word] & ~decrement(beyondTwo, word);
      pairsSeen[depth][word] = pairs;
      for (long rest = pairs & ~pairsSeen[depth - 1][word]; rest != 0; rest &= rest - 1) {
        long two = bits & lowestField(rest, word);
        long[] first = layout.attacked[lowestSquare(two, word)];
        long[] second = layout.attacked[lowestSquare(two & (two - 1), word)];
        for (int other = 0; other < spared.length; other++) {
          spared[other] &= ~(first[other] & second[other]);
        }
      }
    }
    return spared;
  }

  /** Subtracts 1 from each field. That borrows from its guard just when the field is empty. */
  private long decrement(long bits, int word) {
    return (bits | layout.guards[word]) - layout.lows[word];
  }

  private long withoutLowest(long bits, int word) {
    return bits & decrement(bits, word);
  }

  private long lowestField(long guards, int word) {
    return layout.fieldAt[word * Long.SIZE + Long.numberOfTrailingZeros(guards)];
  }

  private int lowestSquare(long bits, int word) {
    return layout.numberAt[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
  }

  private static void intersect(long[] first, long[] second, long[] result) {
    for (int word = 0; word < result.length; word++) {
      result[word] = first[word] & second[word];
    }
  }
}
