package queenslab.handwritten.internal.local;

import java.util.Optional;

/**
 * The construction of Hoffman, Loessi and Moore, "Constructions for the Solution of the m Queens
 * Problem" (1969): two staircases of knight's moves.
 */
final class ClosedForm {
  private ClosedForm() {}

  /** A board for every n except 2 and 3, where the construction does not apply. */
  static Optional<int[]> board(int n) {
    if (n == 2 || n == 3) {
      return Optional.empty();
    }
    int[] queen = new int[n];
    int even = n - n % 2;
    int half = even / 2;
    for (int row = 0; row < half; row++) {
      // When even is 2 modulo 6 the plain staircases share a diagonal, so they start further along.
      queen[row] = even % 6 == 2 ? (2 * row + half - 1) % even : 2 * row + 1;
      queen[even - 1 - row] = even - 1 - queen[row];
    }
    if (n > even) {
      // The staircases leave the main diagonal empty.
      queen[even] = even;
    }
    return Optional.of(queen);
  }
}
