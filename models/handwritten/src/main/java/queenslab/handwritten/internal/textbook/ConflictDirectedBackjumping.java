package queenslab.handwritten.internal.textbook;

import java.util.BitSet;
import queenslab.handwritten.internal.SearchTree;

/**
 * CBJ (Prosser): each row keeps a conflict set, the levels of the queens that ruled its squares
 * out. A row that runs out jumps to the latest of them, which inherits the rest.
 */
record ConflictDirectedBackjumping(BinaryModel csp, SearchTree tree) {
  /** Returns the conflict set of the dead end below this level. */
  BitSet search(int level) {
    if (level == csp.n) {
      tree.board(csp.queen);
      // Any queen may lead to another board, so none may be jumped over.
      return BinaryModel.levelsUpTo(level - 1);
    }
    int row = csp.selectRow(level);
    BitSet conflictSet = new BitSet();
    for (int column : csp.values(csp.domains[row])) {
      int clash = csp.firstClash(row, column, 0, level);
      if (clash < level) {
        conflictSet.set(clash);
        tree.reject(row, column);
        continue;
      }
      csp.queen[row] = column;
      tree.place(row, column);
      BitSet below = search(level + 1);
      tree.backtrack();
      if (!below.get(level)) {
        return below;
      }
      conflictSet.or(below);
      conflictSet.clear(level);
    }
    csp.deadEnd(level, conflictSet);
    return conflictSet;
  }
}
