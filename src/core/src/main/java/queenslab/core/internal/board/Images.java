package queenslab.core.internal.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A board's images under the symmetries of the square. These are numbered 0 to 7: add 4 to
 * transpose the board, then 2 to reverse its rows, and 1 to reverse its columns.
 */
public final class Images {
  private Images() {}

  public static int[] image(int[] board, int symmetry) {
    int n = board.length;
    int[] image = new int[n];
    for (int i = 0; i < n; i++) {
      int row = (symmetry & 4) == 0 ? i : board[i];
      int column = (symmetry & 4) == 0 ? board[i] : i;
      image[(symmetry & 2) == 0 ? row : n - 1 - row] =
          (symmetry & 1) == 0 ? column : n - 1 - column;
    }
    return image;
  }

  /** The board and its distinct images: all the boards that it stands for. */
  public static List<int[]> orbit(int[] board, int... symmetries) {
    List<int[]> orbit = new ArrayList<>(List.of(board));
    for (int symmetry : symmetries) {
      int[] image = image(board, symmetry);
      if (orbit.stream().noneMatch(other -> Arrays.equals(other, image))) {
        orbit.add(image);
      }
    }
    return orbit;
  }
}
